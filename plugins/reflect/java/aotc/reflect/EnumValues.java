package aotc.reflect;

/** The plugin makes a subclass for each enum, which calls its {@code values()}. */
abstract class EnumValues {
    public abstract Object invoke();
}
