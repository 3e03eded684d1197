public interface Contract {
    void nowAbstract();

    default void contested() {}
}
