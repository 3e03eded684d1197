package java.nio.charset;

/** Stops a provider's own lookups from asking the providers again. It is made at run time. */
final class ProviderGate {
    static final ThreadLocal<ThreadLocal<?>> GATE = new ThreadLocal<>();

    private ProviderGate() {}
}
