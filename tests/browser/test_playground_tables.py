from playwright.sync_api import expect


def test_case_merge_is_shown_and_can_be_disabled(visit):
    page = visit("playground")
    status = page.locator("[data-status=table-status]")
    merge_select = page.get_by_label("Labels that differ in case")
    expect(page.locator("[name=train]")).to_be_enabled(timeout=60_000)
    page.get_by_text("Paste your own table").click()
    page.locator("[name=table]").fill("x,y,genotype\n1,2,AA\n3,1,Aa\n2,5,aa\n4,4,B")
    expect(status).to_contain_text("Classes: AA; B. Merged: AA = Aa = aa.")
    merge_select.select_option("false")
    expect(status).to_have_text("Rows to use: 4. Left out: 0. Classes: AA; Aa; B; aa.")
    expect(merge_select).to_be_visible()
