"""The speed job through Jinja2 and WeasyPrint. Run it in the job's folder."""

import csv
import sys
from pathlib import Path

import jinja2
import weasyprint

if __name__ == "__main__":
    template = jinja2.Template(Path("cards.html").read_text(encoding="utf-8"), autoescape=True)
    with Path("cards.csv").open(encoding="utf-8", newline="") as file:
        html = template.render(cards=list(csv.DictReader(file)))
    weasyprint.HTML(string=html, base_url=".").write_pdf(sys.argv[1])
