from workings.web.http.release import STYLES, Release


def release_of(folder, files, rules=""):
    for name, text in ({"static/site.css": "", "templates/page.html": ""} | files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return Release(folder / "static", folder / "templates", ["site.css"], rules)


def test_the_name_follows_scripts_templates_and_rules_and_not_the_folder(tmp_path):
    first, same, *others = (
        release_of(tmp_path / "a", {"static/a.js": "1"}).name,
        release_of(tmp_path / "b", {"static/a.js": "1"}).name,
        release_of(tmp_path / "c", {"static/a.js": "2"}).name,
        release_of(tmp_path / "d", {"static/a.js": "1", "templates/page.html": "x"}).name,
        release_of(tmp_path / "e", {"static/a.js": "1"}, rules="x").name,
    )
    assert first == same
    assert first not in others


def test_declarations_for_tsc_are_no_part_of_a_release(tmp_path):
    plain = release_of(tmp_path / "a", {})
    typed = release_of(tmp_path / "b", {"static/js/protocol.d.ts": "export {};"})
    assert (typed.name, typed.files) == (plain.name, plain.files)


def test_a_script_is_served_without_its_doc_comments_but_with_its_line_numbers(tmp_path):
    script = '/**\n * Types.\n */\nconst a = "/** kept */";\n  /** @type {B} */ (b).c();'
    served = release_of(tmp_path, {"static/a.js": script}).files["a.js"]
    assert served == b'\n\n\nconst a = "/** kept */";\n (b).c();'


def test_a_sheets_imports_are_written_in_with_their_media(tmp_path):
    files = {
        "static/site.css": '@import url("a.css");\n@import url("b.css") print;\nc {}',
        "static/a.css": "/* Two\n lines */\n\n  a {}",
        "static/b.css": "b {}",
    }
    assert release_of(tmp_path, files).files[STYLES] == b"\na {}\n@media print {\nb {}}\nc {}"


def test_a_scripts_imports_are_followed_but_not_its_types(tmp_path):
    files = {
        "static/game/a.js": 'import {\n  b,\n} from "../b.js";\n/** @import { C } from "./c.js" */',
        "static/b.js": 'export { a } from "./game/a.js";\nimport "./d.js";',
        "static/d.js": "",
    }
    assert release_of(tmp_path, files).modules("game/a.js") == ["game/a.js", "b.js", "d.js"]


def test_what_is_imported_later_is_listed_apart(tmp_path):
    files = {
        "static/a.js": 'import "./b.js";\n/** @type {import("./t.js").T} */\nimport("./c.js");',
        "static/b.js": "",
        "static/c.js": 'import "./b.js";\nimport "./d.js";',
        "static/d.js": "",
    }
    release = release_of(tmp_path, files)
    assert release.modules("a.js") == ["a.js", "b.js"]
    assert release.later_modules("a.js") == ["c.js", "d.js"]
