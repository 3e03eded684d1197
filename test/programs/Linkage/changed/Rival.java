public interface Rival {
    default void contested() {}
}
