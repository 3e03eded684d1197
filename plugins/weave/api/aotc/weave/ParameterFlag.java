package aotc.weave;

/** How the parameters of advice are matched with those of a method. */
public enum ParameterFlag {
    /** The method starts with the advice's parameters, and may have more. */
    MATCH_ANY,

    /** The method has the advice's parameters, and no more. */
    MATCH_EXACT
}
