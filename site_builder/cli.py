"""The `essay` command.

Importing the build takes most of half a second, so only the commands that need it do so.
"""

import errno
import io
import shlex
import sys
import tempfile
from pathlib import Path
from typing import Any

import click

from site_builder import scaffold, upgrade
from site_builder.errors import BuildError
from site_builder.github_pages import repository
from site_builder.source import Source

PATH = click.Path(path_type=Path)
source_argument = click.argument("source", type=PATH, default="content")


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BuildError as error:
            click.echo(error, err=True)
        except OSError as error:
            # Only temporary files are written in a way that leaves a full disk unnamed.
            path = error.filename or (error.errno == errno.ENOSPC and tempfile.gettempdir())
            click.echo(f"{path}: {error.strerror}" if path else error, err=True)
        sys.exit(1)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="seventeen-knobs")
def main() -> None:
    """Build a scrolling essay, with figures in Python, from Markdown.

    SOURCE is a folder of chapters or one .md or .qmd file. The default is ./content.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A pipe on Windows cannot carry every letter.
            stream.reconfigure(errors="backslashreplace")


@main.command("build")
@source_argument
@click.option(
    "--out", type=PATH, default="dist", show_default=True, help="Where to write the site."
)
@click.option("--url", help="The public address, for links and the sharing card.")
def build_command(source: Path, out: Path, url: str | None) -> None:
    """Write the site."""
    from site_builder.build import build
    from site_builder.document.front_matter import is_address
    from site_builder.publish import output

    if url and not is_address(url):
        raise click.BadParameter(
            "give a whole address, such as https://example.org/essay/", param_hint="--url"
        )
    found = Source.at(source)
    output.check_folder(out, found)
    site = build(found, url=url)
    output.write(site, out)
    click.echo(site.summary)
    click.echo(
        f"Built {out}. To read it, open {out / 'index.html'} in a browser, or serve the folder:"
    )
    click.echo(f"  python3 -m http.server --bind 127.0.0.1 --directory {shlex.quote(str(out))}")


@main.command("check")
@source_argument
def check_command(source: Path) -> None:
    """Report every mistake, and write nothing."""
    from site_builder.build import build

    click.echo(build(Source.at(source)).summary)
    click.echo("No mistakes found.")


@main.command("serve")
@source_argument
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
def serve_command(source: Path, port: int) -> None:
    """Preview the essay, rebuilding it as you write."""
    from site_builder.serve import serve

    try:
        serve(source, port)
    except KeyboardInterrupt:
        click.echo("Stopped.")


@main.command("new")
@click.argument("folder", metavar="DIR", type=PATH)
@click.option(
    "--from",
    "starter",
    type=click.Choice(list(scaffold.starters())),
    default="small",
    show_default=True,
    help="The essay to copy. The small one has one figure of its own.",
)
def new_command(folder: Path, starter: str) -> None:
    """Start an essay."""
    scaffold.create(folder, starter)
    _prepare_pages(folder)
    click.echo(f"Started {folder}. Preview it with: essay serve {shlex.quote(str(folder))}")


@main.command("pages")
@click.argument("folder", metavar="DIR", type=PATH)
def pages_command(folder: Path) -> None:
    """Set an essay up for GitHub Pages, or have it published by this release of the generator."""
    _prepare_pages(Source.at(folder).folder)
    click.echo(
        f"Commit {folder / '.github'}. In Settings > Pages, set the source to GitHub Actions."
    )


@main.command("upgrade")
@click.argument("folder", metavar="DIR", type=PATH)
def upgrade_command(folder: Path) -> None:
    """Update the Python that an earlier release's `essay new` wrote, keeping your edits."""
    home = Source.at(folder).folder
    changed, skipped = upgrade.plan(home)
    upgrade.write(home, changed)
    if changed:
        click.echo(f"Updated {', '.join(changed)}. The originals are in {upgrade.BACKUP}.")
    else:
        click.echo("Its Python is up to date.")
    if repository.has_wheel(home):
        repository.prepare(home)
        click.echo("Commit .github too, so that GitHub Pages builds with this release.")
    for file, old, new in skipped:
        click.echo(f"\n{file}: you have edited this passage, so it was left as it is:\n\n{old}")
        click.echo(f"If the build fails there, make the same change by hand:\n\n{new}")


def _prepare_pages(folder: Path) -> None:
    for name in repository.prepare(folder):
        click.echo(f"{folder / name} exists already, and was left as it is.")
