"""Chromium, and a person at the demo's page in it."""

import os
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

MESSAGE_AREA = "#message-area"
PHONE = {"width": 390, "height": 758}
"""Leaves the message area 390x650, about what Discord's app has on a screen of 390x844."""
DESKTOP = {"width": 1280, "height": 800}
PATIENCE_MS = 30_000


def find_chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser")


def need_chromium():
    if find_chromium() is None:
        missing = "The page's tests need Chromium on PATH (on Debian: apt-get install chromium)."
        if os.environ.get("CI") == "true":
            pytest.fail(missing)
        pytest.skip(missing)


@asynccontextmanager
async def chromium():
    expect.set_options(timeout=PATIENCE_MS)
    async with async_playwright() as playwright:
        # Drawing without a graphics card's stand-in takes far less of the processor.
        arguments = ["--disable-gpu", "--disable-software-rasterizer"]
        browser = await playwright.chromium.launch(executable_path=find_chromium(), args=arguments)
        yield browser
        await browser.close()


class Visitor:
    """`faults` gathers script errors, blocked content and requests to any other address."""

    def __init__(self, page, url):
        self.page, self.url, self.faults = page, url, []
        self.messages = page.locator(".message")
        self.area = page.locator(MESSAGE_AREA)
        self.pushes = page.locator(".push")
        self.line = page.locator("#line")
        self.suggestions = page.locator("#suggestions").get_by_role("option")
        self.toast = page.get_by_role("alert")
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", self.faults.append)
        page.on("console", self._heard)
        page.on("request", self._requested)

    def _heard(self, entry):
        if "Content Security Policy" in entry.text:
            self.faults.append(entry.text)

    def _requested(self, request):
        if not request.url.startswith(self.url):
            self.faults.append(request.url)

    async def open(self, channel=None):
        await self.page.goto(f"{self.url}#{channel.id if channel else ''}")
        await expect(self.page.locator("#chat" if channel else "#welcome")).to_be_visible()

    def message(self, message):
        return self.page.locator(f'.message[data-id="{message.id}"]')

    async def type(self, line):
        await self.line.fill(line)
        await self.line.press("Enter")

    async def become(self, user):
        if await self.page.locator(".me").is_visible():
            await self.page.locator(".me").click()
        person = self.page.locator(".people").get_by_label(user.name, exact=True)
        await person.click()
        await expect(person).to_have_attribute("aria-pressed", "true")

    async def speak(self, locale):
        await self.page.locator("#bar select").select_option(locale)
        await expect(self.page.locator("html")).to_have_attribute("lang", locale)


@asynccontextmanager
async def visiting(browser, url, viewport=DESKTOP, **options):
    context = await browser.new_context(viewport=viewport, reduced_motion="reduce", **options)
    visitor = Visitor(await context.new_page(), url)
    try:
        yield visitor
    finally:
        await context.close()
    assert visitor.faults == []
