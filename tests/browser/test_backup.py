"""One file holds all that a browser keeps."""

import json
from pathlib import Path

from playwright.sync_api import expect

DATA = Path(__file__).parents[1] / "data"
RELEASED = ("mines-storage-v1.json", "play-storage-v1.json", "solve-storage-v1.json")
_EVERYTHING = """async () => {
  const release = document.documentElement.dataset.release;
  const { COLLECTIONS } = await import(`/static/v/${release}/js/shell/store/collections.js`);
  const readable = (_, part) => part instanceof ArrayBuffer ? [...new Uint8Array(part)] : part;
  const all = COLLECTIONS.map((each) => [each.name, Object.fromEntries(each.all())]);
  return JSON.parse(JSON.stringify(Object.fromEntries(all), readable));
}"""


def restore(player, file):
    player.visit("/")
    player.press("Your things")
    player["#things-dialog"].wait_for()  # its script comes on demand
    player["#backup-file"].set_input_files(file)
    return player["#things-dialog"]


def test_what_the_last_release_stored_goes_to_another_browser_whole(phone, desktop, tmp_path):
    phone.visit("/about")
    for name in RELEASED:
        stored = json.loads((DATA / name).read_text())
        texts = {key: json.dumps(value) for key, value in stored.items()}
        phone.page.evaluate("(stored) => Object.assign(localStorage, stored)", texts)
    phone.visit("/letters?letters=zorbed")
    words = {"name": "mine.txt", "mimeType": "", "buffer": "zorb\ncafé\n".encode("utf-16")}
    phone["#list-file"].set_input_files(words)
    expect(phone["#words .word"]).to_have_text(["zorb"])
    phone.visit("/about")
    phone.press("Your things")
    phone["#things-dialog"].wait_for()
    assert phone.serious_findings() == []
    with phone.page.expect_download() as download:
        phone.press("Back up")
    download.value.save_as(backup := tmp_path / "backup.json")

    expect(restore(desktop, backup)).to_contain_text("What was already here is unchanged")
    everything = desktop.page.evaluate(_EVERYTHING)
    assert everything == phone.page.evaluate(_EVERYTHING)
    assert len(everything["results.v1"]) == 3  # two daily puzzles and a best time
    expect(restore(desktop, backup)).to_contain_text("already has everything")
    desktop.visit("/letters?letters=zorbed")
    expect(desktop["#words .word"]).to_have_text(["zorb"])


def test_a_file_that_is_no_backup_is_named(phone):
    dialog = restore(phone, DATA / "cases" / "phrases.txt")
    expect(dialog).to_contain_text("isn’t a backup from Workings")


def test_the_editor_asks_before_a_backup_replaces_what_is_in_hand(desktop, tmp_path):
    pasted = {"crossword.pasted.v1": {"": {"savedAt": 1, "text": "the backup’s"}}}
    backup = tmp_path / "backup.json"
    backup.write_text(json.dumps({"format": "workings-backup", "collections": pasted}))
    desktop.visit("/crossword?editor")
    desktop.page.evaluate("""localStorage["workings.crossword.pasted.v1"] = '{"text": "mine"}'""")
    desktop.press("Files")
    desktop.give_file("#puzzle-file", backup)
    desktop.press("Replace")
    expect(desktop["#files-notes"]).to_contain_text("Replaced 1 game in hand")
    assert desktop.kept("crosswordPasted")[0]["text"] == "the backup’s"
