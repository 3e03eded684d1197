# The programs of this folder, for the benchmarks that build them.
declare -A jars=([h2]=h2 [jackson]='jackson-databind jackson-core jackson-annotations' [jsoup]=jsoup [rhino]=js)

"$TEST_SOURCE/../tools/install-packages" libh2-java libjackson2-databind-java libjsoup-java librhino-java
(($# > 0)) || set -- h2 http jackson jsoup rhino service

# prepare FOLDER NAME enters a new folder of results, compiles the program there, and sets class_path.
prepare() {
    local jar
    class_path=classes
    for jar in ${jars[$2]-}; do
        class_path+=:/usr/share/java/$jar.jar
    done
    enter "$1/$2"
    cp "$BENCH/steady/$2"/* "$BENCH/steady/Rounds.java" .
    javac -g -nowarn -cp "$class_path" -d classes Main.java Rounds.java
}
