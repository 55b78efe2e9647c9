"""A generated essay: 60 chapters, 1,020 formulas, 300 steps and 200 references."""

from pathlib import Path
from random import Random

from site_builder import scaffold

CHAPTERS, FORMULAS, STEPS, REFERENCES, FIGURES = 60, 17, 5, 200, 6
WORDS = "a wave adds to the sum and each corner grows sharper while its peak stays where it was"


def write(folder: Path) -> None:
    """Its figures are copies of the small essay's one."""
    scaffold.create(folder, "small")
    random = Random(1)

    def words(count: int) -> str:
        return " ".join(random.choices(WORDS.split(), k=count)).capitalize()

    def chapter(number: int) -> str:
        parts = [f"## {words(3)} {number}"]
        for n in range(FORMULAS):
            tex = rf"\sum_{{k=1}}^{{{number}}} \frac{{\sin k t}}{{k + {n}}}"
            maths = f"${tex}$" if n % 4 else f"\n\n$$ {tex} $$ {{#eq-{number}-{n}}}\n\n"
            cited = f"[@work{(number * FORMULAS + n) % REFERENCES}]"
            parts.append(f"{words(30)} {maths} {words(20)} {cited}.")
        parts.append(f":::: {{.scene figure=waves-{number % FIGURES}}}")
        for _ in range(STEPS):
            parts.append(f"::: {{.step terms={random.randint(1, 30)}}}\n{words(40)}.\n:::")
        return "\n\n".join([*parts, "::::\n"])

    (folder / "essay.md").rename(folder / "00.md")
    for number in range(1, CHAPTERS + 1):
        (folder / f"{number:02}.md").write_text(chapter(number), "utf-8")
    for number in range(FIGURES):
        figure = (folder / "figures" / "waves.py").read_bytes()
        (folder / "figures" / f"waves_{number}.py").write_bytes(figure)
    entries = (
        f"@article{{work{n}, author={{{words(1)}, A.}}, title={{{words(6)}}}, "
        f"journal={{{words(2)}}}, year={1800 + n}}}"
        for n in range(REFERENCES)
    )
    (folder / "references.bib").write_text("\n".join(entries), "utf-8")
