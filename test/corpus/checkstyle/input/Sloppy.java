import java.util.List;

class Sloppy {
    int Twice(int number) {
        if (number > 42) return number * 2 + 1;
        return 0;
    }
}
