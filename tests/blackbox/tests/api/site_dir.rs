//! `--site-dir`: what it serves, how its files are read, and what is said of a broken one.

use std::{fs, path::Path};

use madang_blackbox::{Client, TestApp, Value, json, program};
use tempfile::TempDir;

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/site");
const SPANISH: &str = include_str!("../../../../crates/site/locales/es/games.ftl");

pub fn folder_of(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().expect("a temporary folder");
    for (name, bytes) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().expect("a folder")).expect("a new folder");
        fs::write(file, bytes).expect("a new file");
    }
    folder
}

/// Whether it succeeds, and what it prints.
fn run(command: &[&str], site: &Path) -> (bool, String) {
    let scratch = folder_of(&[
        ("web/index.html", b""),
        ("web/locales/en/lobby.ftl", b"join = Join\ngreeting = Hello, { $name }"),
    ]);
    let mut madang = program("madang");
    madang.args(command).args(["--no-video", "--listen", "127.0.0.1:0", "--site-dir"]).arg(site);
    madang.arg("--data-dir").arg(scratch.path().join("data"));
    let output = madang.arg("--web-dir").arg(scratch.path().join("web")).output().expect("output");
    (
        output.status.success(),
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into(),
    )
}

fn item(list: &Value, id: &str) -> Value {
    list.as_array().and_then(|it| it.iter().find(|it| it["id"] == id)).expect("that id").clone()
}

async fn listed(client: &Client, path: &str, id: &str) -> Value {
    item(&client.get(path).await.expect_ok()["items"], id)
}

#[tokio::test]
async fn a_folder_names_the_site_and_adds_a_language_to_every_kind_of_game_text() {
    let app = TestApp::builder().env("MADANG_SITE_DIR", EXAMPLE).start().await;
    let client = app.anonymous();

    let site = client.get("^/site/site.json").await.expect_ok();
    assert_eq!(
        (&site["name"], &site["languages"]),
        (&json!("Club Lanterne"), &json!(["en", "fr", "ko"]))
    );
    assert_eq!(site["colors"]["primary"], json!({"fill": "#b3264a", "text": "#ffffff"}));
    let logo = client.get("^/site/logo.svg").await;
    assert_eq!(logo.header("content-type"), "image/svg+xml");
    assert!(logo.header("content-security-policy").ends_with("sandbox"));

    let mafia = listed(&client, "/games", "mafia").await;
    let doctor = item(&mafia["roles"], "doctor");
    assert_eq!(
        doctor["name"],
        json!({"en": "Doctor", "ko": "의사", "es": "Médico", "fr": "Médecin"})
    );
    assert_eq!(doctor["description"].get("fr"), None);
    assert_eq!(item(&mafia["presets"], "octopus")["name"]["fr"], "Pieuvre");
    assert_eq!(item(&mafia["channels"], "table")["label"]["fr"], "Tout le monde");
    assert_eq!(
        listed(&client, "/leaderboards", "mines-expert").await["name"]["fr"],
        "Démineur : expert"
    );
    assert_eq!(listed(&client, "/trophies", "mafia-save").await["name"]["fr"], "Sauveteur");
    let english = client.get("^/site/english/games.ftl").await.text;
    assert!(english.contains("role-mafia-doctor =\n    .name = Doctor\n"), "{english}");
}

#[tokio::test]
async fn files_are_read_as_people_save_them() {
    let folder = folder_of(&[
        (
            "Site.JSON",
            "\u{feff}{\r\n\"name\": \" A <b> & c \", \"colors\": {\"primary\": \"FA0\"}}\r\n"
                .as_bytes(),
        ),
        ("Locales/pt_br/Lobby.FTL", "\u{feff}join\u{a0}=\u{a0}Entrar\u{a0}!\r\n".as_bytes()),
        (
            "Locales/KO/games.ftl",
            "\u{feff}role-mafia-doctor =\r\n  .name = \u{1106}\u{1175}\u{11ab}  \r\n".as_bytes(),
        ),
        ("Locales/KO/._games.ftl", b"\0\xff"),
        (".web/index.html", b"<title>Madang</title>"),
    ]);
    let app = TestApp::builder().embedded().flag("--site-dir", folder.path().display());
    let app = app.flag("--web-dir", folder.path().join(".web").display()).start().await;
    let client = app.anonymous();

    assert_eq!(client.get("^/").await.text, "<title>A &lt;b> &amp; c</title>");
    assert_eq!(
        client.get("^/site/site.json").await.expect_ok()["colors"]["primary"]["fill"],
        "#ffaa00"
    );
    assert_eq!(
        client.get("^/site/locales/pt-BR.json").await.expect_ok(),
        json!({"lobby": "join = Entrar\u{a0}!\n"})
    );
    let mafia = listed(&client, "/games", "mafia").await;
    assert_eq!(item(&mafia["roles"], "doctor")["name"]["ko"], "민");
}

#[test]
fn a_broken_file_is_named_with_its_line_at_start_and_by_the_doctor() {
    let deep = format!("a = b\nc = {}", "{".repeat(100_000));
    let (lobby, games) = ("locales/fr/lobby.ftl", "locales/fr/games.ftl");
    let cases: [(&str, &[u8], &str); 13] = [
        (lobby, b"a = b\r\n\r\njoin Entrer\r\nc = d\r\n", ":3: Expected a token"),
        (lobby, b"a = b\ngreeting = Salut { $name\nc = d\n", ":2: Expected a token"),
        (lobby, b"a = b\n\t.c = d\n", ":2: indent with spaces"),
        (lobby, b"a =\n\t.c = d\n", ":2: indent with spaces"),
        (lobby, b"a = b\n\na = c\n", ":3: `a` is in this file twice"),
        (lobby, b"a = b\nc = caf\xe9\n", ":2: this is not UTF-8"),
        (lobby, deep.as_bytes(), ":2: over 100 brackets"),
        (games, b"role-mafia-doctor =\n  .name = { $x }\n", ":2: a game's text is plain words"),
        ("site.json", b"{\n\"name\": \"A\"\n\"links\": []}", ":3: expected `,`"),
        ("site.json", b"{\n\"colours\": {}}", ":2: unknown field `colours`"),
        ("site.json", b"{\"colors\": {\n\"primary\": \"red\"\n}}", ":2: \"red\" is not a colour"),
        (
            "site.json",
            b"{\"colors\": {\n\"background\": \"#fff\"\n}}",
            ":2: `background` has light text",
        ),
        ("site.json", b"{\"links\": [\n{\"url\": \"javascript:x()\"}]}", ":2: a `url` starts with"),
    ];
    for (name, bytes, expected) in cases {
        let folder = folder_of(&[(name, bytes)]);
        // The doctor first: a server that took the file would never end.
        for command in ["doctor", "serve"] {
            let (is_ok, said) = run(&[command], folder.path());
            assert!(!is_ok && said.contains(&format!("{name}{expected}")), "{expected}: {said}");
        }
    }
}

#[test]
fn the_doctor_warns_of_what_will_not_be_shown() {
    let folder = folder_of(&[
        ("locales/fr/lobby.ftl", b"join = Entrer\njion = Entrer\ngreeting = Salut, { $nom }\n"),
        ("locales/fr/loby.ftl", b"join = Entrer\n"),
        ("locales/fr/room.ftl.txt", b""),
        ("locales/es/games.ftl", SPANISH.as_bytes()),
    ]);
    let (is_ok, said) = run(&["doctor"], folder.path());

    let warnings = [
        "room.ftl.txt: not used: its name does not end in .ftl",
        "lobby.ftl:2: not used: English has no `jion`",
        "lobby.ftl:3: not used: `greeting` has no variable $nom",
        "loby.ftl: not used: English has no loby.ftl",
    ];
    assert!(is_ok && warnings.iter().all(|it| said.contains(it)), "{said}");
    assert_eq!(said.matches("not used:").count(), warnings.len(), "{said}");
}
