"""The templates in `templates/`. They escape whatever they are given."""

from jinja2 import Environment, PackageLoader, StrictUndefined

# A script that does nothing. After any script Chromium's parser soon gives way to the reader's
# input, and otherwise it may keep on for half a second.
PAUSE = "0"
# A browser that is too old to run the page script still hides each <noscript>. This shows it the
# stills that they hold, so it is written in the JavaScript of 2009.
SHOW_STILLS = (
    'document.documentElement.hasAttribute("data-scenes")||[].forEach.call('
    'document.querySelectorAll(".still>noscript,.figure>noscript"),'
    "function(still){still.outerHTML=still.textContent})"
)

TEMPLATES = Environment(
    loader=PackageLoader("site_builder.publish"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals.update(pause=PAUSE, show_stills=SHOW_STILLS)
