#!/bin/bash
# Opens a report in Chromium, clicks into the treemap and filters the remarks. Run it in the build
# directory.
TEST_SOURCE=$(realpath "$(dirname "$0")/..")
AOTC=$PWD/aotc JDK_HOME=$(sed -n 's/^JDK_HOME = //p' Makefile)
# shellcheck source=test/explanations/common.bash
source "$TEST_SOURCE/explanations/common.bash"
export XDG_CACHE_HOME=$PWD/test/results/cache
rm -rf test/results/browser && mkdir -p test/results/browser && cd test/results/browser

make_explained_jar
"$AOTC" -q -O0 --world=closed -jar "$markup.jar" -o image --report=report.html
cat report.html - >used.html <<'HTML'
<script>
[...document.querySelectorAll("#map > div")].find((tile) => tile.title.includes("<img")).click();
document.getElementById("filter").value = "onerror";
document.getElementById("filter").dispatchEvent(new Event("input"));
</script>
HTML

flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync "--user-data-dir=$PWD/browser")
((EUID != 0)) || flags+=(--no-sandbox)
chromium "${flags[@]}" --dump-dom "file://$PWD/used.html" 2>log | sed '/^<script id=/,$d' >page

expect_line '<button>image</button><button>&lt;!--&lt;script&gt;&lt;img src=x ' page
expect_line '<div title="notes.txt: 0 B of code, 48.8 KiB of data" style="left: 0px' page
expect_line '<details open=""><summary>reflect: resource \(1\)' page
expect_line '<td>Creating image</td>' page
expect_no_line '>[^"]*<img' page
