package library.opened;

public class Bean {
    private static int count = 3;
}
