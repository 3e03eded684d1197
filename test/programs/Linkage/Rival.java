public interface Rival {}
