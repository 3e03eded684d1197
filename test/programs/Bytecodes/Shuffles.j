; Every form of dup, pop and swap (JVMS 6.5). Each case prints the stack that it leaves, top first.
.class public Shuffles
.super java/lang/Object
.field static flag Z
.field static small B
.field letter C

.method static print(I)V
    .limit stack 3
    .limit locals 2
    getstatic java/lang/System/out Ljava/io/PrintStream;
    iload_0
    invokevirtual java/io/PrintStream/println(I)V
    return
.end method

.method static print(J)V
    .limit stack 3
    .limit locals 2
    getstatic java/lang/System/out Ljava/io/PrintStream;
    lload_0
    invokevirtual java/io/PrintStream/println(J)V
    return
.end method

.method public static singles()V
    .limit stack 6
    .limit locals 0
    iconst_1
    iconst_2
    swap
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(I)V

    iconst_1
    iconst_2
    dup_x1
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(I)V

    iconst_1
    iconst_2
    iconst_3
    dup_x2
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(I)V

    iconst_1
    iconst_2
    dup2
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(I)V

    iconst_1
    iconst_2
    iconst_3
    dup2_x1
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(I)V

    iconst_1
    iconst_2
    iconst_3
    iconst_4
    dup2_x2
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(I)V

    iconst_1
    iconst_2
    iconst_3
    pop2
    invokestatic Shuffles/print(I)V

    return
.end method

.method public static doubles()V
    .limit stack 6
    .limit locals 0
    iconst_1
    i2l
    iconst_2
    dup_x2
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(J)V
    invokestatic Shuffles/print(I)V

    iconst_1
    i2l
    dup2
    invokestatic Shuffles/print(J)V
    invokestatic Shuffles/print(J)V

    iconst_1
    iconst_2
    i2l
    dup2_x1
    invokestatic Shuffles/print(J)V
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(J)V

    iconst_1
    i2l
    iconst_2
    i2l
    dup2_x2
    invokestatic Shuffles/print(J)V
    invokestatic Shuffles/print(J)V
    invokestatic Shuffles/print(J)V

    iconst_1
    iconst_2
    iconst_3
    i2l
    dup2_x2
    invokestatic Shuffles/print(J)V
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(J)V

    iconst_1
    i2l
    iconst_2
    iconst_3
    dup2_x2
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(J)V
    invokestatic Shuffles/print(I)V
    invokestatic Shuffles/print(I)V

    iconst_1
    iconst_2
    i2l
    pop2
    invokestatic Shuffles/print(I)V

    return
.end method

.method static asByte(I)B
    .limit stack 1
    .limit locals 1
    iload_0
    ireturn
.end method

; An int is narrowed when it is stored in a smaller field or element, or returned as one.
.method public static narrowed(I)I
    .limit stack 6
    .limit locals 1
    iload_0
    putstatic Shuffles/flag Z
    iload_0
    putstatic Shuffles/small B
    getstatic Shuffles/flag Z
    getstatic Shuffles/small B
    iadd
    iload_0
    invokestatic Shuffles/asByte(I)B
    iadd
    iconst_1
    newarray boolean
    dup
    iconst_0
    iload_0
    bastore
    iconst_0
    baload
    iadd
    ireturn
.end method

; The field only ever gets one constant, which does not fit it.
.method <init>()V
    .limit stack 2
    .limit locals 1
    aload_0
    invokespecial java/lang/Object/<init>()V
    aload_0
    iconst_m1
    putfield Shuffles/letter C
    return
.end method

.method public static narrowedConstant()I
    .limit stack 2
    .limit locals 0
    new Shuffles
    dup
    invokespecial Shuffles/<init>()V
    getfield Shuffles/letter C
    ireturn
.end method

; A long overwrites two ints, and an int then overwrites half of it. Dead code follows.
.method public static reusedSlots(I)I
    .limit stack 2
    .limit locals 2
    iload_0
    istore_1
    iload_1
    i2l
    lstore_0
    lload_0
    l2i
    istore_1
    nop
    iload_1
    ireturn
    pop
    athrow
.end method
