# GraalVM's metadata and --preserve keep what they name. With guessing off, the rest is left out,
# and an image says so.
# shellcheck source=test/plugins/common.bash
# shellcheck disable=SC2016 # The dollars are Java's.
source "$TEST_SOURCE/plugins/common.bash"

javac -d classes "$TEST_SOURCE/plugins/Described.java"
own=classes/META-INF/native-image/app
library=packed/META-INF/native-image/group/library
mkdir -p "$own" "$library" classes/data/deep packed/lib 'my config'
for file in classes/{data/a.txt,data/deep/b.txt,data/c.bin,secret.key,users.txt} \
    packed/lib/{one.key,excluded.key,listed.dat,other.dat}; do
    printf %s "${file##*/}" >"$file"
done
echo 'greeting=hello' >packed/lib/Texts.properties

printf '\xef\xbb\xbf' >"$own/reachability-metadata.json"
sed 's/$/\r/' >>"$own/reachability-metadata.json" <<'END'
{"comment": "unknown keys and shapes are passed over", "jni": 7,
 "reflection": [
  {"condition": {"typeReached": "Described"}, "type": "Described$Modern",
   "fields": [{"name": "kept"}, {"name": "absent"}, 3],
   "methods": [{"name": "<init>", "parameterTypes": []}, {"name": "kept", "parameterTypes": []},
               {"name": "dropped", "parameterTypes": ["int[]"]}]},
  {"condition": {"typeReached": "no.Such"}, "type": "Described$Conditional"},
  {"type": "Described$Streamed", "serializable": true}, {"type": "Described$Unstreamed"},
  {"type": {"proxy": ["Described$First", "Described$Second"]}}, {"type": {"proxy": ["no.Such"]}},
  {"type": "no.Such[]"}, null],
 "resources": [{"glob": "data/**/*.txt"}]}
END
cat >"$library/reflect-config.json" <<'END'
[{"name": "Described$Legacy", "allPublicConstructors": true, "allPublicMethods": true}]
END
cat >"$library/resource-config.json" <<'END'
{"resources": {"includes": [{"pattern": ".*\\Q.key\\E"}, {"pattern": "(unclosed"}],
               "excludes": [{"pattern": "lib/ex.*"}]},
 "bundles": [{"name": "lib.Texts"}]}
END
echo '{"types": [{"name": "Described$Listed"}], "lambdaCapturingTypes": [],
       "proxies": [{"interfaces": ["Described$Second", "java.io.Serializable"]}]}' \
    >"$library/serialization-config.json"
echo '[{"name": "Described$Named", "allDeclaredFields": true}]' >"$library/more.json"
cat >"$library/native-image.properties" <<'END'
ImageName = elsewhere
Args = -H:ReflectionConfigurationResources=${.}/more.json -o elsewhere --plugin=./absent.so \
       --features=no.Such -H:IncludeResources=lib/listed\\.dat
END
printf '\xef\xbb\xbf%s' '[{"name": "Described$Users", "allDeclaredFields": true}]' |
    iconv -f UTF-8 -t UTF-16BE >'my config/reflect-config.json'
echo '{"resources": [{"glob": "users.*"}]}' |
    iconv -f UTF-8 -t UTF-16 >'my config/reachability-metadata.json'
"$JDK_HOME/bin/jar" --create --file library.jar -C packed .

program=(-cp classes:library.jar Described)
"$AOTC" -O0 "${program[@]}" --plugin='reflect,exact,config=my config' --preserve='*$Preserved' \
    -o image 2>log || fail "$(cat log)"
expect_line "library.jar!/.*/resource-config.json: ignoring the pattern '\(unclosed'" log
[[ ! -e elsewhere ]] || fail "a jar chose the output"

answers() {
    [[ $(./image "${@:2}") == "$1" ]] || fail "${*:2} does not give $1"
}
answers modern call 'Described$Modern' kept
answers 1 read 'Described$Modern' kept
answers 2 count 'Described$Modern'
answers 'from the base' call 'Described$Legacy' inherited
answers 'from the base' call 'Described$Preserved' inherited
answers 3 read 'Described$Named' value
answers 4 read 'Described$Users' value
answers 5 version 'Described$Streamed'
answers 7 version 'Described$Listed'
answers proxied proxy 'Described$Second' java.io.Serializable
answers proxied proxy 'Described$First' 'Described$Second'
answers hello bundle lib.Texts greeting
for name in data/a.txt data/deep/b.txt users.txt lib/one.key lib/listed.dat; do
    answers "${name##*/}" resource $name
done

fails() {
    ! ./image "${@:2}" 2>errors || fail "no error for ${*:2}"
    expect_line "$1" errors
}
fails '^aotc: calling the method Described.Modern.dropped .*--preserve=Described.Modern$' \
    call 'Described$Modern' dropped
fails '^aotc: access to the field Described.Modern.dropped' read 'Described$Modern' dropped
fails '^aotc: calling this constructor of Described.Named' call 'Described$Named' toString
fails '^aotc: the list of methods of Described was left out' count Described
fails '^aotc: class Described.Conditional was left out' count 'Described$Conditional'
fails '^aotc: serialization of Described.Unstreamed' version 'Described$Unstreamed'
fails '^aotc: the proxy class .*\{"proxy": \["Described.Second", "Described.First"\]\}' \
    proxy 'Described$Second' 'Described$First'
fails 'NoSuchMethodException: Described.Modern.never' call 'Described$Modern' never
for name in data/c.bin secret.key lib/excluded.key lib/other.dat; do
    fails "^aotc: resource $name was left out" resource $name
done

# Runs that share a file add to what it holds, each thing once, until a build leaves nothing out.
printf odd >'classes/data/*odd "name".txt'
printf '\xef\xbb\xbf{"note": ["resources", "]"],\r\n"reflection": [{"type": "no.Such"}]}\r\n' >missing.json
questions=('call Described$Modern dropped' 'read Described$Modern dropped' 'count Described'
    'call Described$Conditional hashCode' 'version Described$Unstreamed' 'resource data/c.bin'
    'proxy Described$Second Described$First')
ask_all() {
    local question jobs=() job status=0
    for question in "${questions[@]}" "${questions[@]}"; do
        read -ra question <<<"$question"
        AOTC_OPTS=-Xmissing:missing.json ./image "${question[@]}" >/dev/null 2>>errors &
        jobs+=($!)
    done
    AOTC_OPTS=-Xmissing:missing.json ./image resource 'data/*odd "name".txt' 2>>errors || status=1
    for job in "${jobs[@]}"; do wait "$job" || status=1; done
    return $status
}
AOTC_OPTS=-Xmissing:log fails 'Xmissing:log: cannot add to the file: it is not a' count Described
for ((builds = 0; ; builds++)); do
    ask_all && break
    ((builds < 3)) || fail "the metadata does not converge: $(cat missing.json errors)"
    "$AOTC" -q -O0 "${program[@]}" --plugin=reflect,exact,config=missing.json -o image
done
expect_line 'left out of this image; rebuild with --plugin=reflect,config=missing.json' errors
expect_line 'no.Such' missing.json
[[ $(grep -c c.bin missing.json) == 1 ]] || fail "an entry is repeated: $(cat missing.json)"

echo "{}" | iconv -f UTF-8 -t UTF-16LE >wide.json
refused 'wide.json: neither UTF-8 nor UTF-16 with' "${program[@]}" --plugin=reflect,config=wide.json
printf '[\n  {"name" "Described"}\n]' >"$own/reflect-config.json"
refused "$own/reflect-config.json:2:[0-9]+: broken JSON" "${program[@]}" \
    --plugin=reflect,config=absent
expect_line 'config=absent: no metadata there' errors

# A method reference is the only sign that this program reflects.
cat >Referring.java <<'END'
import java.util.function.Function;

public class Referring {
    int only;

    public static void main(String[] arguments) {
        Function<Class<?>, Object[]> fields = Class::getDeclaredFields;
        System.out.println(fields.apply(Referring.class)[0]);
    }
}
END
javac -d referring Referring.java
"$AOTC" -q -O0 --world=closed -cp referring Referring -o image
answers 'int Referring.only'
