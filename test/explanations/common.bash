# Shared by the test of explanations and the one that opens the report in a browser.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

# A jar whose name, and that of a file in it, try to be markup.
markup='<!--<script><img src=x onerror=document.body.remove()>&amp;"'
make_explained_jar() {
    javac -g -d classes "$TEST_SOURCE/explanations/Explained.java"
    mkdir 'classes/<'
    head -c 50000 /dev/zero >classes/notes.txt
    echo text >"classes/</script>$markup"
    "$JDK_HOME/bin/jar" cfe "$markup.jar" Explained -C classes .
}
