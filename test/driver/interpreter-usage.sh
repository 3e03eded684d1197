# What an image interprets shows in its log and its profile, and a build with that compiles it.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

javac -Xlint:all -Werror -d classes "$TEST_SOURCE"/open/{Configured,library/Squares}.java
"$JDK_HOME/bin/jar" --create --file app.jar --main-class Configured -C classes .

run() {
    [[ $(AOTC_OPTS=-Xinterpreter:log "$1" library.Squares sum 2>log) == 332833500 ]] ||
        fail "$1 has failed: $(cat log)"
}

"$AOTC" -O0 --pgo-instrument -jar app.jar -o counting 2>progress
expect_line 'Configured.main.* looks up a class .*, so the build starts again for an open image$' progress
run ./counting
expect_line '^aotc: [0-9]+ methods were interpreted, for [0-9.]+ ms$' log
expect_line '^ +[0-9.]+ +1000  library.Squares.square\(I\)J$' log
expect_line '^interpreted library.Squares.square\(I\)J 1000$' counting.profile

sed -i '$i interpreted library.Gone.run()V 1\ninterpreted nonsense 1' counting.profile
"$AOTC" -q -O0 --world=open --pgo=counting.profile --why='*Squares.sum' -jar app.jar -o tuned >why
expect_line 'named by the profile' why
run ./tuned
expect_no_line Squares log
