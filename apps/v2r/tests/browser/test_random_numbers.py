import subprocess

from v2r.browser.page.bundle import PAGE_DIRECTORY

RANDOM_MODULE_URL = (PAGE_DIRECTORY / "scheduling/random.ts").as_uri()


def generate_mock_data(framework_draw_count):
    program = f"""globalThis.window = {{ name: '' }}
    const {{ installRandom }} = await import('{RANDOM_MODULE_URL}')
    installRandom()
    for (let n = 0; n < {framework_draw_count}; n++) Math.random()
    for (let n = 0; n < 1000; n++) console.log(n % 3 ? Math.random() : -Math.random())"""
    return subprocess.run(["node"], input=program, capture_output=True, text=True, check=True).stdout.split()


def test_data_made_in_bulk_is_the_same_however_many_numbers_the_framework_took():
    assert len(set(generate_mock_data(0))) > 500
    assert generate_mock_data(3) == generate_mock_data(0)
