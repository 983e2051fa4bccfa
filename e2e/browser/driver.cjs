// Drives Chromium for the stories. Each line of input is [WHO, VERB, ...ARGUMENTS], where each WHO has
// a browser profile of their own. Each line of output is {Ok: TEXT} or {Err: TEXT}.

const { execSync } = require("node:child_process");
const { createInterface } = require("node:readline");
const { chromium } = require("playwright-core");

const verbs = {
  goto: async (page, url) => (await page.goto(url))?.status(),
  // A click returns once a page that it leads to has begun to arrive.
  click: (page, selector) =>
    page.click(selector).then(() => page.waitForLoadState("domcontentloaded")),
  fill: (page, selector, text) => page.fill(selector, text),
  press: (page, key) => page.keyboard.press(key),
  type: (page, text) => page.keyboard.type(text),
  text: (page, selector) => page.innerText(selector, { timeout: 2000 }),
  evaluate: (page, script) => page.evaluate(script),
  size: (page, width, height) => page.setViewportSize({ width: +width, height: +height }),
  scheme: (page, colorScheme) => page.emulateMedia({ colorScheme }),
  screenshot: async (page, path) => (await page.screenshot({ path })).length,
  // The hosts that have been asked for anything since the last time.
  hosts: async (page) => [...new Set(page.hosts.splice(0))].sort().join(" "),
};

async function open(browser) {
  const page = await (await browser.newContext({ ignoreHTTPSErrors: true })).newPage();
  page.setDefaultTimeout(60_000);
  page.hosts = [];
  page.on("request", (request) => page.hosts.push(new URL(request.url()).host));
  page.on("dialog", (dialog) => dialog.accept());
  return page;
}

async function main() {
  const browser = await chromium.launch({
    executablePath: execSync("command -v chromium").toString().trim(),
    args: ["--disable-gpu", "--host-resolver-rules=MAP *.com ~NOTFOUND"],
  });
  const pages = {};
  for await (const line of createInterface({ input: process.stdin })) {
    const [who, verb, ...rest] = JSON.parse(line);
    pages[who] ??= await open(browser);
    const answer = await verbs[verb](pages[who], ...rest).then(
      (result) => ({ Ok: String(result ?? "") }),
      (error) => ({ Err: error.message }),
    );
    console.log(JSON.stringify(answer));
  }
  await browser.close();
}

main();
