# The oci plugin's archive is a container that runs as it is, and the sbom plugin says what is in it.
# shellcheck source=test/common.bash
source "$TEST_SOURCE/common.bash"

command -v skopeo umoci >/dev/null || { echo "it needs skopeo and umoci" && exit 77; }
cat >Guest.java <<'JAVA'
import java.nio.file.Files;
import java.nio.file.Path;

public class Guest {
    public static void main(String[] args) throws Exception {
        new java.util.zip.Deflater().end();
        Files.delete(Files.createTempFile(null, null));
        System.out.println(Files.readString(Path.of("/etc/guest/motto")) + " " + System.getProperty("user.name"));
    }
}
JAVA
javac -d classes Guest.java
mkdir -p conf classes/META-INF/maven/{org.example/guest,org.shaded/inner} .m2/repository/org/other/plain/3.0
printf 'caf\303\251' >conf/motto
printf 'groupId=org.example\r\nartifactId=guest\r\nversion=1.2+b\r\n' >classes/META-INF/maven/org.example/guest/pom.properties
printf 'groupId=org.shaded\nartifactId=inner\nversion=7\n' >classes/META-INF/maven/org.shaded/inner/pom.properties
plain=$PWD/.m2/repository/org/other/plain/3.0/plain-3.0.jar
"$JDK_HOME/bin/jar" cf guest-1.2.jar -C classes .
"$JDK_HOME/bin/jar" cf "$plain" conf

build() {
    "$AOTC" -q -O0 -cp "guest-1.2.jar:$plain" Guest -o guest \
        --plugin=sbom,file=bom.json --plugin=oci,file=guest.tar,name=example/guest:1.2,add=conf:/etc/guest "$@"
}

for target in $(other_targets | head -n 1) "$(uname -m)"; do
    build --target="$target" 2>/dev/null
    rm -rf layout bundle
    skopeo --insecure-policy copy -q oci-archive:guest.tar:1.2 oci:layout:guest
    umoci unpack --rootless --image layout:guest bundle
    [[ $target == "$(uname -m)" ]] ||
        { "qemu-$target" -L bundle/rootfs bundle/rootfs/usr/local/bin/guest 2>log || expect_line motto log; }
done
skopeo inspect --config docker-archive:guest.tar >config.json
[[ $(jq -r .config.User config.json) == 65532:65532 ]] || fail "the container runs as root"
mapfile -t variables < <(jq -r '.config.Env[]' config.json)
enter=(unshare --map-user=65532 --map-group=65532 --root=bundle/rootfs)
((EUID != 0)) || enter=(chroot --userspec=65532:65532 bundle/rootfs)
found=$(env -i "${variables[@]}" "$(command -v "${enter[0]}")" "${enter[@]:1}" "$(jq -r '.config.Entrypoint[0]' config.json)")
[[ $found == $'caf\303\251 app' ]] || fail "the container printed $found"

jq -r '.. | objects | select(.name and .type) | [.name, .version, .purl, .properties[0].value, .hashes[0].content] | join(" ")' bom.json >parts
expect_line "^guest 1.2\\+b pkg:maven/org.example/guest@1.2%2Bb  $(sha256sum guest-1.2.jar | cut -c1-64)$" parts
expect_line '^inner 7 pkg:maven/org.shaded/inner@7' parts
expect_line '^plain 3.0 pkg:maven/org.other/plain@3.0' parts
expect_line "^openjdk $(sed -n 's/^JAVA_VERSION="\(.*\)"/\1/p' "$JDK_HOME/release")" parts
expect_line '^libz.a   static [0-9a-f]{64}$' parts
expect_line '^libc.so.6   dynamic' parts
expect_line "^guest   $(uname -m) $(sha256sum guest | cut -c1-64)$" parts

# The same inputs give the same files, and a build that fails leaves them as they were.
sha256sum guest guest.tar bom.json >sums
build
! build -Dother=1 --plugin=oci,library=libabsent.so 2>log || fail "a library is missing from the container"
expect_line 'libabsent.so: no such library' log
sha256sum --quiet --check sums
! "$AOTC" -cp guest-1.2.jar Guest --plugin=sbom,file=guest-1.2.jar 2>log || fail "an input was replaced"
expect_line 'the output would replace an input' log
