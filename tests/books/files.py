"""Small files to import, and what to compare them with."""

import io

import pytest
import xlsxwriter

from courtclerk_rules.refusal import Refusal
from courtclerk_tables.books.importer import read_book

THREE = {"1": 30_000, "2": 0, "3": 125_000}


def read(data, **answers):
    return read_book(data.encode() if isinstance(data, str) else data, **answers)


def awards(data, **answers):
    return {case.case: case.award for case in read(data, **answers).contents.cases}


def refusal(data, **answers):
    with pytest.raises(Refusal) as caught:
        read(data, **answers)
    return caught.value


def workbook(finish=None, **sheets):
    """A cell is its value, or its value and its number format. `finish` gets the sheets, to merge or hide them."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                for index, cell in enumerate(row):
                    value, style = cell if isinstance(cell, tuple) else (cell, None)
                    sheet.write(number, index, value, style and book.add_format({"num_format": style}))
        if finish:
            finish(*book.worksheets())
    return file.getvalue()
