# --why, --report, --dump-graph, the chain after an error, and the nearest match for a slip.
# shellcheck source=test/explanations/common.bash
# shellcheck disable=SC2016 # jq expands them.
source "$TEST_SOURCE/explanations/common.bash"

make_explained_jar
mkdir image.graphs && touch image.graphs/{old-0123abcd.txt,mine.txt}
"$AOTC" -q -O0 --world=closed -jar "$markup.jar" -o image --report=report.json --report=report.html \
    --why=Helper.goal --why=notes.txt --why='Explained?Plugin' --why=Helper.gaol \
    --dump-graph=Explained.main >why 2>graphs

grep -A2 '^Helper.goal' why | diff - <(printf '%s\n' 'Helper.goal()' \
    '    called by Explained.near() at Explained.java:14' \
    '    called by Explained.main(java.lang.String[]) at Explained.java:19')
grep -A1 '^notes.txt' why | expect_line 'plugin reflect: ' /dev/stdin
grep -A1 '^Explained.Plugin' why | expect_line 'plugin reflect: ' /dev/stdin
expect_line '^Nothing named Helper.gaol .* the nearest match is Helper.goal\.$' why

holds() {
    jq -e --arg jar "$markup.jar" --argjson size "$(stat -c %s image)" "$1" report.json >/dev/null ||
        fail "report.json does not have $1"
}
holds '.sizes | .code + .data == $size'
holds '[.sizes | recurse(.children[]?) | select(.children) |
    .code == ([.children[].code] | add) and .data == ([.children[].data] | add)] | all'
holds '.sizes.children[] | select(.name == $jar) | [.children[].children[]] |
    any(.name == "Explained" and .code > 100) and any(.name == "notes.txt" and .data >= 50000)'
holds '.stages | length == 8 and all(.seconds >= 0)'
holds '.remarks | any(.kind == "substituted" and (.name | startswith("java.lang.")))'
holds '.remarks | any(.plugin == "reflect" and (.name | test("^Explained.Plugin$")))'
[[ $(grep -o '</\?script' report.html | wc -l) == 4 ]] || fail "a name became markup"
expect_no_line '<img|(src|href)="' report.html

for step in parsing analysis transplanting; do
    expect_line "^# after $step" image.graphs/Explained.main-*.txt
done
cmp graphs image.graphs/Explained.main-*.txt
dot -Tplain image.graphs/Explained.main-*.dot >drawn
[[ $(grep -c '^graph' drawn) == "$(grep -c '^# after' graphs)" ]] || fail "a step was not drawn"
[[ -e image.graphs/mine.txt && ! -e image.graphs/old-0123abcd.txt ]] || fail "the wrong files went"

# suggests MATCH ARGUMENT...
suggests() {
    ! "$AOTC" -O0 "${@:2}" 2>errors || fail "aotc took ${*:2}"
    expect_line "$1\$" errors
}
suggests 'nearest match is --no-cache' --no-cahce
suggests 'nearest match is --static' -static
suggests 'nearest match is -jar' --jar=app.jar
suggests 'nearest match is --preserve' --perserve=a.B
suggests 'unknown option; see --help' --entirely-unlike
suggests 'nearest match is weave' --plugin=waeve
suggests 'nearest match is reflect' --no-plugin=relfect
suggests 'nearest match is exact' --plugin=reflect,exakt
suggests 'nearest match is Explained' -cp classes explained
suggests 'nearest match is Explained' -cp classes com.example.Explained
suggests 'ends in .json or .html' --report=report.txt

# The method's return becomes one of an int that is not there.
perl -0777 -pi -e 's/(\xb6..)\xb1/$1\xac/s' classes/Helper.class
! "$AOTC" -O0 -cp classes Explained 2>errors || fail "aotc took bad bytecode"
expect_line 'error: .*Helper.goal' errors
expect_line '^    called by Explained.main.* at Explained.java:19$' errors
