// An OpenID provider for the stories, which prints its issuer. In $DIR, people.json has each login's
// claims, and while there is a file `down` it answers nothing. Any password will do.

const { existsSync, readFileSync } = require("node:fs");
const { createServer } = require("node:https");
const { Provider } = require("oidc-provider");

const [address, redirect] = process.argv.slice(2);
const file = (name) => `${process.env.DIR}/${name}`;
const server = createServer({
  cert: readFileSync(file("tls.crt")),
  key: readFileSync(file("tls.key")),
});

server.listen(0, address, () => {
  const issuer = `https://${address}:${server.address().port}`;
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: "slurm",
        client_secret: "the client's secret",
        redirect_uris: [redirect],
        grant_types: [
          "authorization_code",
          "refresh_token",
          "urn:ietf:params:oauth:grant-type:device_code",
        ],
      },
    ],
    claims: { profile: ["preferred_username"], groups: ["groups"] },
    features: { deviceFlow: { enabled: true } },
    rotateRefreshToken: true,
    findAccount: (_, sub) => {
      const claims = JSON.parse(readFileSync(file("people.json")))[sub];
      return claims && { accountId: sub, claims: () => ({ sub, ...claims }) };
    },
  });
  const answer = provider.callback();
  server.on("request", (request, response) =>
    existsSync(file("down")) ? response.writeHead(503).end() : answer(request, response),
  );
  console.log(`issuer ${issuer}`);
});
