# The main method is the one that `java` 25 chooses, and a class without one is refused.
# shellcheck source=test/plugins/common.bash
source "$TEST_SOURCE/plugins/common.bash"

use_jdk 25
cat >Mains.java <<'END'
class Both {
    static void main() { IO.println("without"); }
    void main(String[] arguments) { IO.println("with " + arguments.length); }
}

class Inherits extends Both {
    Inherits() { IO.println("made"); }
}

class Hidden {
    private static void main(String[] arguments) { IO.println("private"); }
    protected static void main() { IO.println("protected"); }
}

interface Default {
    default void main() { IO.println("default"); }
}

class Implements implements Default {}

class Unmade {
    Unmade(int size) {}
    void main() {}
}

class Returns {
    static int main() { return 0; }
}
END
javac -d classes Mains.java
for name in Inherits Hidden Implements; do
    "$AOTC" -q -O0 --jdk="$JDK_HOME" -cp classes $name -o image
    diff -u <("$JDK_HOME/bin/java" -cp classes $name one) <(./image one)
done
refused 'main is not static, and Unmade cannot be instantiated' --jdk="$JDK_HOME" -cp classes Unmade
refused 'Returns has no ' --jdk="$JDK_HOME" -cp classes Returns

echo 'String name = "compact"; void main() { IO.println(List.of(name)); }' >Compact.java
"$AOTC" -q -O0 --jdk="$JDK_HOME" Compact.java -o compact
[[ $(./compact) == '[compact]' ]] || fail "a compact source file printed $(./compact)"
