public interface Contract {
    default void nowAbstract() {}

    default void contested() {}
}
