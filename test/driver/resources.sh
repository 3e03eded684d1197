# An image has the resources, bundles and services that its program looks up, no other file of a
# directory, and says so when it is asked for something that it left out.
# shellcheck source=test/plugins/common.bash
source "$TEST_SOURCE/plugins/common.bash"

javac -d classes "$TEST_SOURCE/plugins/Embedded.java"
mkdir -p {classes,packed}/META-INF/services packed/lib classes/app/pages
printf near >classes/app/near.txt
printf page >classes/app/pages/7.html
printf draft >classes/app/pages/secret.md
for name in built/7 joined/7 formatted/007.txt Embedded.txt manual.txt; do
    mkdir -p "$(dirname classes/app/$name)"
    printf %s $name >classes/app/$name
done
printf "<part class='app.Embedded\x24Configured'/>" >classes/app/parts.xml
printf '\0\x14app.Embedded\x24Indexed1' >packed/lib/index.bin
printf top >'classes/top level.txt'
printf first >classes/twice.txt
printf second >packed/twice.txt
printf twelve >packed/lib/zwölf.txt
: >packed/lib/empty
printf 'password-%s' 1234 >classes/secret.txt
printf asked >classes/asked.txt
printf hiding >classes/shadow.txt
printf hidden >packed/shadow.txt
printf 'a=root a\r\nb=root b\r\n' >classes/app/Texts.properties
printf 'a=grün\n' >classes/app/Texts_de.properties
printf '# tools\r\n app.Embedded\x24Saw # sharp\r\n' >classes/META-INF/services/app.Embedded\$Tool
printf 'app.Embedded\x24Drill' >packed/META-INF/services/app.Embedded\$Tool
printf 'app.Gone\n' >packed/META-INF/services/app.Embedded\$Broken
printf 'app.Embedded\x24Idle\n' >packed/META-INF/services/app.Embedded\$Unused
"$JDK_HOME/bin/jar" --create --file library.jar -C packed .

program=(-cp classes:library.jar app.Embedded)
"$JDK_HOME/bin/java" "${program[@]}" >expected
"$AOTC" -O0 --world=closed "${program[@]}" -o image 2>log || fail "$(cat log)"
"$AOTC" -q -O0 --world=closed "${program[@]}" -o fuller --preserve='app.*Idle' --plugin=reflect,resources='ask*'
rm -r classes library.jar

./image >actual
diff -u expected actual
expect_line 'classes/app/near.txt: embedded' log
expect_line 'classes/app/Texts_de.properties: embedded' log
expect_no_line 'secret|asked' log
! grep -q password-1234 image || fail "the image holds a file that no lookup names"

left_out() {
    ! ./image "${@:2}" 2>errors || fail "no error for ${*:2}"
    expect_line "$1" errors
}
left_out '^aotc: resource asked.txt .*--plugin=reflect,resources=asked.txt' resource asked.txt
left_out '^aotc: some of what is in the folder /app/ was left out' resource app
left_out '^aotc: resource shadow.txt' resource shadow.txt
left_out '^aotc: class app.Embedded.Idle .*--preserve=app.Embedded.Idle' class app.Embedded\$Idle
left_out '^aotc: class javax.swing.JFrame was left out' class javax.swing.JFrame
left_out 'ClassNotFoundException: app.Never' class app.Never
[[ $(./image resource never.txt) == null ]] || fail "a resource that never existed is not null"
[[ $(./fuller resource asked.txt) == asked ]] || fail "resources= did not embed the file"
[[ $(./fuller class app.Embedded\$Idle) == true ]] || fail "--preserve did not keep the class"

# A guess takes nothing from a working directory that the command does not name.
mkdir -p implied/config
cat >implied/Guess.java <<'JAVA'
public class Guess {
    public static void main(String[] args) {
        System.out.println(Guess.class.getResourceAsStream("/config/" + args[0]) != null);
    }
}
JAVA
printf 'key-%s' 5678 >implied/config/server.key
cd implied
javac Guess.java
"$AOTC" -q -O0 Guess -o image
expect_no_line key-5678 image
"$AOTC" -q -O0 -cp . Guess -o image 2>log
expect_line 'warning: .*config/server.key: embedded' log
[[ $(./image server.key) == true ]] || fail "a directory that was named gave no resource"
