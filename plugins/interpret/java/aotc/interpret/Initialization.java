package aotc.interpret;

/** Initialises a class for which the build has compiled no code to do so (JVMS 5.5). */
public final class Initialization {
    private final LinkedClass owner;
    private volatile boolean hasEnded, isVerified;

    Initialization(LinkedClass owner) {
        this.owner = owner;
    }

    /** For any class. Returns false while this thread is still initialising it. */
    boolean run() {
        if (!hasEnded) {
            Classes.initialize(owner.mirror);
            hasEnded = !Classes.awaitsInitialization(owner.mirror);
        }
        return hasEnded;
    }

    public static void interpret(Class<?> type) {
        LinkedClass owner = LinkedClass.of(type);
        if (owner.initialization.hasEnded) {
            return;
        }
        owner.initialization.verify();
        if (!Target_ClassInitialization.beginInitialization(type)) {
            return;
        }
        try {
            if (!type.isInterface() && type.getSuperclass() != null) {
                Classes.initialize(type.getSuperclass());
                initializeInterfaces(type);
            }
            if (owner.named("<clinit>") instanceof LinkedMethod initializer) {
                initializer.invoke();
            }
        } catch (Throwable failure) {
            throw (Error) Target_ClassInitialization.failInitialization(type, failure);
        }
        Target_ClassInitialization.endInitialization(type);
        owner.initialization.hasEnded = true;
    }

    private static void initializeInterfaces(Class<?> type) {
        for (Class<?> each : type.getInterfaces()) {
            initializeInterfaces(each);
            if (Classes.awaitsInitialization(each) && LinkedClass.of(each).declaresDefaultMethod()) {
                Classes.initialize(each);
            }
        }
    }

    /**
     * A class that the program has defined is refused as a whole (JVMS 5.4.1). Any other method is
     * verified when it is first called, as a compiled one is when it is reached.
     */
    void verify() {
        if (isVerified || owner.origin != Origin.DEFINED) {
            return;
        }
        owner.superclass().initialization.verify();
        for (LinkedMember member : owner.members) {
            if (member.declaration.code() != 0) {
                Interpreter.verify(((LinkedMethod) member).handle());
            }
        }
        isVerified = true;
    }
}
