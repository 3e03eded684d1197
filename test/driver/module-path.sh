# Named and automatic modules have their names, their services and their encapsulation, as on java.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

sources=$TEST_SOURCE/modules
jar() {
    "$JDK_HOME/bin/jar" -J-XX:TieredStopAtLevel=1 "$@"
}

mkdir jars
javac -d plain "$sources"/plain/*.java
mkdir -p plain/META-INF/services
echo plain.Helper >plain/META-INF/services/java.lang.Runnable
jar cf jars/plain-tools-1.5.jar -C plain .
javac -nowarn -p jars -d out --module-source-path "$sources" -m app,library,provider \
    --add-exports library/library.hidden=app
for folder in library/library/{hidden,opened} library/META-INF; do
    mkdir -p "out/$folder" && echo "in $folder" >"out/$folder/note.txt"
done
echo 'word=own' >out/app/app/words.properties
jar -c -f jars/app.jar --main-class app.Main --module-version 2.1 -C out/app .
jar cf jars/provider.jar -C out/provider .

# agrees WORLD OPTION...
agrees() {
    "$JDK_HOME/bin/java" "${@:2}" >expected
    "$AOTC" -q -O0 "$1" "${@:2}" -o image
    ./image | diff -u expected - || fail "the image differs from java with $*"
}

path=(-p jars:out/library)
agrees --world=closed "${path[@]}" -m app
expect_line 'does not export library.hidden to module app' expected
jar cf library.jar -C out/library .
agrees --interpret='*' -p jars:library.jar -m app/app.Main
agrees --world=closed "${path[@]}" --add-exports=library/library.hidden=app --add-opens library/library=app,provider \
    --add-reads app=provider --add-modules java.sql -m app
expect_no_line 'does not export library.hidden to module app' expected

javac -d limited "$sources"/Limited.java
agrees --world=open --limit-modules java.base -cp limited Limited

refuses() {
    ! "$AOTC" -q "${@:2}" 2>log || fail "it took ${*:2}"
    expect_line "$1" log
}

refuses 'module library is not found, and app requires it' -p jars -m app
refuses '-m librari: .*nor has the module path; .*library' "${path[@]}" -m librari
refuses '-m ALL-MODULE-PATH: the JDK has no such module' -m ALL-MODULE-PATH
refuses 'module library has no main class' "${path[@]}" -m library
refuses 'library.Service: the main class is not in module app' "${path[@]}" -m app/library.Service
refuses 'that is native-image.s option; leave it out' --no-fallback "${path[@]}" -m app
cp jars/plain-tools-1.5.jar jars/twin.jar
refuses 'both have the package plain' "${path[@]}" -m app
mv jars/twin.jar jars/plain-tools-2.jar
refuses 'is module plain.tools too' "${path[@]}" -m app
