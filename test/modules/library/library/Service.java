package library;

public interface Service {
    String name();

    class Vault {
        private int secret = 7;
    }
}
