//! Coming and going by a company's login.

use slurmyard_e2e::{Background, Browser, Story, Tab, assert_has, resource, sandbox_variable};

/// By subject. `eve` is in no group of the cluster's, and `mallory` calls herself ada.
const PEOPLE: &str = r#"{
    "1": {"preferred_username": "Ada@example.com", "groups": ["physics", "choir"]},
    "2": {"preferred_username": "bo", "groups": ["ops"]},
    "3": {"preferred_username": "eve", "groups": ["choir"]},
    "4": {"preferred_username": "ada", "groups": ["physics"]},
    "5": {"preferred_username": "cy", "groups": ["physics"]}
}"#;
const SSH: &str = "ssh -o BatchMode=yes -F $DIR/.ssh/slurmyard/*/config lab";

pub struct Site<'a> {
    s: &'a Story,
    pub url: String,
    _provider: Background,
}

impl<'a> Site<'a> {
    pub fn open(s: &'a Story) -> Self {
        let address_of = |service| {
            s.sh(&format!("kubectl get service {service} -o jsonpath={{.spec.clusterIP}}"))
        };
        let (url, hub) = (
            format!("http://{}", address_of("lab-console")),
            sandbox_variable("SLURMYARD_SANDBOX_ADDRESS"),
        );
        s.certify(&format!("IP:{hub}"));
        s.sh(&format!("echo '{PEOPLE}' | tee $DIR/everybody.json > $DIR/people.json"));
        s.sh("kubectl create secret generic oidc --from-file clientSecret=<(echo \"the client's \
         secret\")");
        let mut provider = s.background(&format!(
            "node e2e/browser/provider.cjs {hub} {url}/sign-in/done 2> /dev/null"
        ));
        let sign_in = format!(
            "issuer: \"{}\", clientId: slurm, clientSecret: {{secret: oidc}}, ca: {{configMap: \
             ca}}, \
             checkEvery: 3s, sshAddress: {}, groups: {{physics: {{accounts: [physics]}}, ops: \
             {{admin: true}}}}",
            provider.line_from("https://"),
            address_of("lab-login")
        );
        s.apply(&resource(
            "SlurmAccount",
            "physics",
            "cluster: lab, limits: {maxJobsPerUser: 20, grpTRES: {cpu: 64}}",
        ));
        s.sh(&format!(
            "kubectl patch syc lab --type merge -p 'spec: {{console: {{url: \"{url}\", \
         signIn: {{{sign_in}}}}}}}'"
        ));
        s.settle();
        s.until_has(&format!("curl -s {url}"), &["Sign in"]);
        Self { s, url, _provider: provider }
    }

    /// With no cookie of the provider's.
    fn sign_in(&self, tab: Tab, subject: &str) {
        assert_eq!(tab.goto(&self.url), "401");
        tab.click("text=Sign in");
        tab.fill("login", subject);
        tab.fill("password", "any");
        tab.click("button:text('Sign-in')");
        // The first time, the console has to come back for a refresh token.
        self.s.until("the console", || {
            let consent = "document.querySelector('.login-submit')?.click(); location.origin";
            let origin = tab.attempt(&["evaluate", consent])?;
            if origin == self.url { Ok(()) } else { Err(origin) }
        });
    }

    fn users(&self) -> String {
        self.s.sh("slurmyard user list | awk 'NR > 1 {print $1, $2}' | xargs")
    }

    /// Changes what the provider says of them, with `sed`.
    fn edit_people(&self, script: &str) {
        self.s.sh(&format!(
            "cd $DIR; sed '{script}' everybody.json > new.json; mv new.json people.json"
        ));
    }

    pub fn members_become_users(&self, browser: &Browser) {
        for (who, subject, words) in [
            ("ada", "1", "You have no job"),
            ("bo", "2", "You have no job"),
            ("eve", "3", "none of the groups that may use this cluster"),
            ("mallory", "4", "the login name ada is another user's"),
        ] {
            self.sign_in(browser.of(who), subject);
            browser.of(who).until_shows(&[words]);
        }
        assert_eq!(self.users(), "ada 100000 bo 100001");
        self.s.until_login("sacctmgr -nP show user ada format=DefaultAccount", "physics");
    }

    /// Returns a session by SSH that repeats what it is sent.
    pub fn a_terminal_signs_in(&self, ada: Tab) -> Background {
        let s = self.s;
        let mut login =
            s.background(&format!("env -u KUBECONFIG HOME=$DIR slurmyard login {} 2>&1", self.url));
        ada.goto(&login.line_from("https://"));
        ada.click("button:text('Continue')");
        s.until("the provider to be content", || {
            ada.attempt(&["text", "text=Sign-in Success"]).inspect_err(|_| {
                _ = ada.attempt(&["evaluate", "document.querySelector('button').click()"]);
            })
        });
        assert_has(&login.line_from("You are"), &["ada on lab until"]);
        assert_eq!(s.sh(&format!("{SSH} srun --mem=10M id -un")), "ada");
        assert_has(
            &s.try_sh(&SSH.replace(" lab", " -l bo lab id")).expect_err("a refusal"),
            &["Permission denied"],
        );

        // A key of her own would outlast her place in the company.
        let key = s.public_key("ada");
        s.sh(&format!("{SSH} 'mkdir -m 700 .ssh; echo {key} > .ssh/authorized_keys'"));
        s.trust_login();
        s.until_locked_out("ada");
        s.background(&format!("sh -c \"{SSH} cat; echo cut off\""))
    }

    pub fn a_provider_that_is_down_ends_nothing(
        &self,
        browser: &Browser,
        session: &mut Background,
    ) {
        let (s, late) = (self.s, browser.of("late"));
        s.sh("touch $DIR/down");
        assert_eq!(late.goto(&format!("{}/sign-in", self.url)), "502");
        late.until_shows(&["Your company's login does not answer", "cannot be reached"]);
        s.until_condition("slurmcluster/lab", "Degraded", &["the OpenID provider"]);
        // The next pod still knows who has signed in.
        s.sh("kubectl delete pod -l app.kubernetes.io/component=console");
        s.until_has(&format!("curl -sm 2 {}", self.url), &["Sign in"]);
        assert_eq!(browser.of("ada").goto(&self.url), "200");
        session.send("still here");
        session.line_from("still here");
        s.sh("rm $DIR/down");
        s.until_condition("slurmcluster/lab", "Degraded", &["False"]);
    }

    pub fn who_leaves_is_locked_out_and_keeps_their_uid(
        &self,
        browser: &Browser,
        mut session: Background,
        job: &str,
    ) {
        let (s, ada, bo) = (self.s, browser.of("ada"), browser.of("bo"));
        bo.goto(&self.url);
        // ada's account is closed, and bo leaves his group.
        self.edit_people("/Ada@/d; s/ops/sales/");
        for tab in [ada, bo] {
            tab.until_shows(&["Your session has ended"]);
        }
        session.line_from("cut off");
        assert_has(&s.try_sh(&format!("{SSH} id")).expect_err("a refusal"), &["Permission denied"]);
        assert_eq!(ada.goto(&format!("{}/notebook/{job}/lab", self.url)), "401");
        assert_eq!(s.job(job), "RUNNING 0");

        s.sh("slurmyard user remove bo");
        self.edit_people("");
        s.sh("kubectl patch syc lab --type merge -p 'spec: {console: {signIn: {lifetime: 30s}}}'");
        for (who, subject) in [("cy", "5"), ("ada again", "1"), ("bo again", "2")] {
            self.sign_in(browser.of(who), subject);
            browser.of(who).until_shows(&["My jobs", "Sign out"]);
        }
        assert_eq!(self.users(), "ada 100000 bo 100001 cy 100002");
        assert_eq!(ada.goto(&self.url), "401");
        browser.of("bo again").until_shows(&["Your session has ended. It has expired."]);
    }
}
