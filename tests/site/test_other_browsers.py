"""A short game in Firefox and in WebKit, which is Safari's engine: served, and on the site."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from driver import ROOT, TIMEOUT
from saved_games import seasons
from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.support.wait import WebDriverWait
from site_player import Host, built_site
from web_player import Server


def installed(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"no {names[0]}")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)  # So that it calls nobody.
    options.set_preference("ui.prefersReducedMotion", 1)
    service = webdriver.FirefoxService(
        installed("geckodriver", ROOT / ".venv/programs/bin/geckodriver")
    )
    with webdriver.Firefox(options, service) as browser:
        yield browser


@contextmanager
def webkit():
    driver = installed("WebKitWebDriver")
    command = [installed("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver, env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            screen.terminate()


class Player:
    def __init__(self, browser):
        self.browser = browser

    def until(self, condition, *arguments):
        script = f"return {condition}"
        try:
            wait = WebDriverWait(self.browser, TIMEOUT, 0.1)
            return wait.until(lambda it: it.execute_script(script, *arguments))
        except TimeoutException:
            text = self.browser.execute_script("return document.body.innerText")
            pytest.fail(f"{arguments or condition} never came: {text!r}")

    def see(self, words):
        self.until(r"document.body.innerText.replace(/\s/g, ' ').includes(arguments[0])", words)

    def press(self, label):
        buttons = (
            "[...(document.querySelector('dialog[open]') ?? document).querySelectorAll('.button')]"
        )
        button = self.until(f"{buttons}.find((it) => it.innerText === arguments[0])", label)
        # The pause keeps it from being taken for half of a double tap.
        webdriver.ActionChains(self.browser, 0).pause(0.4).click(button).perform()

    def drag(self, *piles):
        source, target = (
            self.browser.find_element("css selector", f"[data-pile='{name}']") for name in piles
        )
        hand = webdriver.ActionChains(self.browser, 50)
        hand.click_and_hold(source).move_by_offset(25, 25)
        hand.move_to_element(target).release().perform()

    def play(self):
        """On Four Seasons, deal 24."""
        self.see("deal 24")
        self.drag("h", "w")
        self.see("move 1")
        self.press("Deal")
        self.see("move 2")
        self.press("Undo")
        self.press("Yes")
        self.see("move 1")

    def reload_and_ask_for_a_hint(self):
        # Firefox's driver has only a forced reload, which goes past a service worker.
        self.browser.execute_script("document.body.replaceChildren(); location.reload()")
        self.see("move 1")
        self.press("Hint")
        self.see(seasons().start().after("d").hint().nudge)


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own doing.
@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_short_game(start):
    with Server() as server, Host(built_site()) as host, start() as browser:
        player = Player(browser)
        browser.get(f"{server.origin}/deal/four-seasons/24?token={server.token}")
        player.play()
        player.reload_and_ask_for_a_hint()

        browser.get(f"{host.origin}/deal/four-seasons/24")
        player.play()
        player.until("navigator.serviceWorker.controller !== null")
        host.is_up = False
        player.reload_and_ask_for_a_hint()
        assert browser.find_element("id", "warning").text == ""
