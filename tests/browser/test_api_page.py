from tests.docs.api_page import blocks
from tests.support.client import open_table


def test_the_api_pages_event_source_follows_a_table_by_its_cookie(server, browser):
    [example] = blocks("js")
    clerk = open_table(server)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{server.url}/")
        page.evaluate(
            f"(code) => {{ {example}; window.views = []; return follow(code, 'Ben', (view) => views.push(view)); }}",
            clerk.code,
        )
        page.wait_for_function("() => views.length > 0")
        clerk.post("start", first=0)
        page.wait_for_function("() => views.at(-1).status === 'playing'")
        assert page.evaluate("() => views.map((view) => view.you.seat).every((seat) => seat === 1)")
