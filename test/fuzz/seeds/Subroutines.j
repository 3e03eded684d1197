; Subroutines, a handler around one, and a loop with two entries, all run at build time.
.class Subroutines
.super java/lang/Object
.field static result I

.method static <clinit>()V
    .limit stack 8
    .limit locals 8
    .catch all from Try to Tried using Second
    iconst_3
    istore_0
    aconst_null
    astore_1
Try:
    jsr Outer
    iload_0
    ifeq Tried
First:
    iinc 0 -1
Tried:
    aconst_null
Second:
    astore_1
    iload_0
    ifgt First
    return
Outer:
    astore_2
    jsr Inner
    ret 2
Inner:
    astore_3
    bipush 12
    iload_0
    idiv
    putstatic Subroutines/result I
    ret 3
.end method
