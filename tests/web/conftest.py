import os
from contextlib import ExitStack

import pytest
from benchmarks.browser import chromium, hosting, make_site
from filelock import FileLock

from support.web import SMALL, Visit


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Made once, however many processes run the tests."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    with FileLock(f"{folder}.lock"):
        return folder if (folder / "index.html").exists() else make_site(folder)


@pytest.fixture
def host(site):
    with hosting(site) as made:
        yield made


@pytest.fixture(scope="module")
def browser():
    with chromium() as made:
        yield made


@pytest.fixture
def visit(browser, host):
    """Each is a first visit, unless it is `beside` another. The console must end up empty."""
    visits = []
    with ExitStack() as stack:

        def make(query="", size=SMALL, *, beside=None, phone=False, **options):
            viewport = {"width": size[0], "height": size[1]}
            context = beside.page.context if beside else None
            context = context or stack.enter_context(
                browser.new_context(viewport=viewport, has_touch=phone, is_mobile=phone)
            )
            visits.append(Visit(context, host.address + query, **options))
            return visits[-1]

        yield make
    for each in visits:
        assert each.complaints == []
        assert [url for url in each.requests if not url.startswith((host.address, "blob:"))] == []
