; Control flow that only old compilers and other languages produce.
.source Flow.j
.class public Flow
.super java/lang/Object

; Nested subroutines, called from three places. Local 4 holds a different type at each call.
.method public static subroutines(I)I
    .limit stack 3
    .limit locals 6
    .catch java/lang/ArithmeticException from Try to Tried using Handler
    iconst_1
    istore_1
    ldc "text"
    astore 4
    jsr Outer
    aload 4
    invokevirtual java/lang/String/length()I
    istore 4
Try:
    bipush 12
    iload_0
    idiv
    pop
Tried:
    jsr Outer
    iload_1
    iload 4
    iadd
    ireturn
Handler:
    astore 4
    jsr Outer
    iload_1
    ineg
    ireturn
Outer:
    astore_2
    iinc 1 3
    jsr Inner
    jsr Inner
    ret 2
Inner:
    astore_3
    iload_1
    bipush 60
    imul
    iload_0
    iconst_1
    iadd
    idiv
    istore_1
    ret 3
.end method

; A subroutine that is left by a jump, as `continue` in a finally block is.
.method public static leaveSubroutine(I)I
    .limit stack 2
    .limit locals 3
    iconst_0
    istore_1
Loop:
    iinc 1 10
    jsr Finally
    iload_1
    ireturn
Finally:
    astore_2
    iinc 0 -1
    iload_0
    ifgt Loop
    iinc 1 1
    ret 2
.end method

; A loop with two entries.
.method public static irreducible(I)J
    .limit stack 4
    .limit locals 3
    lconst_1
    lstore_1
    iload_0
    iconst_1
    iand
    ifne Second
First:
    lload_1
    bipush 7
    i2l
    lmul
    lstore_1
    iinc 0 -1
Second:
    lload_1
    iload_0
    i2l
    ladd
    lstore_1
    iload_0
    ifgt First
    lload_1
    lreturn
.end method

; A handler that covers itself, and is also entered by falling into it.
.method public static loopThroughHandler(I)I
    .limit stack 3
    .limit locals 2
    .catch java/lang/RuntimeException from Handler to Done using Handler
    iconst_0
    istore_1
    new java/lang/RuntimeException
    dup
    invokespecial java/lang/RuntimeException/<init>()V
Handler:
    iinc 1 1
    iload_1
    iload_0
    if_icmpgt Done
    athrow
Done:
    pop
    iload_1
    ireturn
.end method

; Two values live on the operand stack around a loop, and change places each time.
.method public static loopOnTheStack(I)I
    .limit stack 3
    .limit locals 1
    iconst_2
    bipush 9
Loop:
    swap
    iinc 0 -1
    iload_0
    ifge Loop
    isub
    ireturn
.end method

.method public static wideLocals(I)D
    .limit stack 4
    .limit locals 400
    iload_0
    istore 300
    iinc 300 -30000
    iinc 0 1000
    iload 300
    i2d
    dstore 398
    jsr_w Subroutine
    goto_w Done
Subroutine:
    astore 256
    dload 398
    iload_0
    i2d
    ddiv
    dstore 398
    ret 256
Done:
    dload 398
    dreturn
.end method

; Exits a monitor that it never entered.
.method public static leaveMonitor(Ljava/lang/Object;)V
    .limit stack 1
    .limit locals 1
    aload_0
    monitorexit
    return
.end method
