from pathlib import Path

import yaml

from courtclerk_api.app import openapi_document

OPERATIONS = [
    operation
    for item in openapi_document()["paths"].values()
    for method, operation in item.items()
    if method != "parameters"
]


def test_the_committed_document_is_the_generated_one():
    committed = yaml.load((Path(__file__).parents[2] / "openapi.yaml").read_text(), yaml.CSafeLoader)
    assert committed == openapi_document(), "run `make openapi`"
    assert committed["openapi"].startswith("3.1")


def test_every_operation_has_a_summary_errors_and_an_example_of_its_body():
    for operation in OPERATIONS:
        assert operation["summary"], operation["operationId"]
        assert "422" in operation["responses"]
        if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
            assert "example" in body, operation["operationId"]
