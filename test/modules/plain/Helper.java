package plain;

public class Helper implements Runnable {
    @Override
    public void run() {}
}
