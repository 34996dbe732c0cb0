import shutil

import pytest

BROWSERS = "chromium", "chromium-browser", "google-chrome"
# Even unseen, its pop-ups cost each window a second.
NO_ADDRESS_BAR = "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"


@pytest.fixture(scope="module")
def browser():
    """For one module only: while Playwright is open, no asyncio test can run."""
    from playwright.sync_api import sync_playwright

    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        pytest.skip("needs Chromium or Chrome on the PATH (Debian: apt install chromium)")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[NO_ADDRESS_BAR])
