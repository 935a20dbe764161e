"""A browser page in a pseudo-language, driven by the English that its words were made from."""

import re

from playwright.sync_api import expect

from tests.support.pseudo_languages import ACCENTED, HEBREW, LONG
from tests.support.screens import Screen

# It runs from the first moment of each page, so words that only flash by are noted too.
NOTE_LATIN_LETTERS = """
window.latin = new Set();
{
  const note = (text) => /[a-z]{2}/i.test(text ?? "") && window.latin.add(text.trim());
  const READ_OUT = /^(aria-label|title|placeholder|alt|data-if-.*)$/;
  new MutationObserver(() => {
    for (const element of document.querySelectorAll(":not(script, style, noscript)")) {
      for (const node of element.childNodes) if (node instanceof Text) note(node.data);
      for (const { name, value } of element.attributes) if (READ_OUT.test(name)) note(value);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    note(text);
    fillText.call(this, text, ...rest);
  };
}
"""

NOT_MESSAGES = re.compile(
    "|".join(
        (
            r"\S*party\.test\S*|/p/\w+|^tv$",  # An address.
            r"\b[A-Z\d]{3} ?[A-Z\d]{3}\b",  # A party's code.
            "^English$",  # In the list of languages, where each names itself.
            # Lists and dates come from Unicode's data, in which the long language is English.
            r"\b(and|or|[ap]m|[AP]M)\b",
            r"\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun)([a-z]*day)?\b",
            r"\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*",
            # Sets of titles that are the same in every language.
            "Président|Paysan|Präsident|Bettler|Presidente|Mendigo",
        )
    )
)


class PseudoScreen(Screen):
    """Give its players names with no Latin letters, so that any which show are unmarked English."""

    def __init__(self, page, language):
        super().__init__(page)
        self.language = language
        page.add_init_script(NOTE_LATIN_LETTERS)

    def tap(self, name):
        self.top.get_by_role("button", name=self._starting(name)).first.click()

    def answer(self, question, name):
        super().answer(self._starting(question), name)

    def follow(self, name):
        self.top.get_by_role("link", name=self._holding(name)).first.click()

    def tab(self, name):
        self.page.get_by_role("navigation").get_by_role("button", name=self._starting(name)).click()

    def type(self, label, text):
        self.top.get_by_label(self._starting(label)).first.fill(text)

    def look(self, name, *texts):
        """Once these words show, check that it fits and that no English has shown so far."""
        self.sees(*texts)
        super().look(f"{self.language}-{name}", audit=False)
        assert not self.english(), name

    def look_in(self, button, name, *texts):
        """Open a sheet, look at it, and close it."""
        self.tap(button)
        expect(self.page.get_by_role("dialog")).to_be_visible()
        self.look(name, *texts)
        self.tap("Close")

    def english(self):
        """Return what this page has shown in English since it loaded."""
        shown = self.page.evaluate("[...window.latin]")
        return [text for text in shown if re.search("[A-Za-z]{2}", NOT_MESSAGES.sub("", text))]

    def _showing(self, text):
        return super()._showing(self._holding(text))

    def _holding(self, english):
        return re.compile(self._respelled(english))

    def _starting(self, english):
        return re.compile(f"^{self._respelled(english)}")

    def _respelled(self, english):
        """Return a pattern in which any letter may be doubled, as the long language does."""
        letters = english.translate(ACCENTED if self.language == LONG else HEBREW)
        return "".join(f"{each}{{1,2}}" if each.isalpha() else re.escape(each) for each in letters)
