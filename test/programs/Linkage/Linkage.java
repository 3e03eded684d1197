// Without: Gone

/** Runs against classes that changed after it was compiled. Only the code that touches them fails. */
public class Linkage {
    static class Implementation implements Contract {}

    static class Orphan extends Gone {}

    static class Both implements Contract, Rival {}

    static Contract stored;

    static void use(Contract contract) {
        contract.contested();
    }

    static Contract returned() {
        return new Deserter();
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("linked");
        } catch (LinkageError e) {
            System.out.println(e);
        }
    }

    public static void main(String[] arguments) {
        Library library = new Library();
        attempt(() -> library.removedMethod(1, new String[0]));
        attempt(() -> library.removedField++);
        attempt(() -> library.retypedField++);
        attempt(() -> library.nowPrivate());
        attempt(() -> library.nowFinal = 1);
        attempt(() -> library.nowStatic());
        attempt(() -> Library.nowInstanceField++);
        attempt(() -> library.movedUp());
        attempt(() -> new NowAbstract());
        attempt(() -> NowInterface.create());
        attempt(() -> ((Contract) new Implementation()).nowAbstract());
        attempt(() -> ((Contract) new Both()).contested());
        attempt(() -> new Both().contested());
        attempt(() -> use(new Deserter()));
        attempt(() -> returned().contested());
        attempt(() -> {
            stored = new Deserter();
            stored.contested();
        });

        for (int round = 0; round < 2; round++) attempt(() -> new Gone());
        attempt(() -> new Orphan());
        attempt(() -> System.out.println(new Gone[1].length));
        attempt(() -> System.out.println(Gone.class));
        attempt(() -> System.out.println((Object) library instanceof Gone));
        Object nothing = arguments.length > 0 ? null : library;
        attempt(() -> System.out.println((Gone) nothing));
        attempt(() -> library.accept(null));
    }
}
