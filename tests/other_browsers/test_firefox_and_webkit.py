"""`make test-engines`. docs/development.md lists the programs that it needs."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from site_builder.publish.output import write
from tests.support.host import Host

pytestmark = pytest.mark.engines


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on PATH; see docs/development.md"
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1440x1000x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        driver.set_window_size(1440, 1000)
        yield driver


@pytest.fixture(params=["hosted", "offline.html", "index.html"])
def address(request, site, tmp_path):
    write(site, tmp_path)
    with Host() as host:
        yield (
            host.publish(site) if request.param == "hosted" else (tmp_path / request.param).as_uri()
        )


def test_train_the_machine_drag_a_knob_and_scroll_a_scene(driver, address):
    def find(selector):
        return driver.find_element("css selector", selector)

    def until(selector):
        WebDriverWait(driver, 60).until(lambda _: driver.find_elements("css selector", selector))

    def error():
        return float(find('#fig-opening [data-readout="error"]').get_attribute("data-value"))

    driver.get(address)
    until('html[data-engine="ready"]')
    before = error()
    find("#fig-opening .more").click()
    find("#fig-opening .behind-more [data-send*='20']").click()
    until('#fig-opening [data-readout="steps"][data-value="22"]')
    find("#fig-opening .more").click()
    driver.execute_script("scrollTo(0, 0)")
    assert error() == pytest.approx(before * 0.66**20)

    knob = find('#fig-opening [data-field="knobs.12"]')
    ActionChains(driver).click_and_hold(knob).move_by_offset(0, -100).move_by_offset(
        0, -160
    ).release().perform()
    until('#fig-opening [data-field="knobs.12"][aria-valuenow="1.0"]')
    assert error() > 1

    for step, steps in (("step-picture", 20), ("step-one-step", 1)):
        driver.execute_script("location.hash = arguments[0]", step)
        until(f"#{step}[aria-current]")
        until(f'#fig-machine figure [data-readout="steps"][data-value="{steps}"]')

    driver.execute_script("location.hash = 'fig-your-rule'")
    until("#fig-your-rule .tok-keyword")
