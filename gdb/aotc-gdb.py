"""Teaches gdb to print the objects of an image that was built with aotc -g.

A variable holds an object's address. A field or an element holds a ref<T>: the object's distance
from the heap's base, in words. Either is shown by the class that the object has, which its header
gives, and not by the class that it was declared with.
"""

import gdb
import gdb.xmethod

OBJECT = "java.lang.Object"
WORD = 8
ARRAY_LENGTH, ARRAY_DATA = 8, 16


def read(address, size):
    return bytes(gdb.selected_inferior().read_memory(address, size))


def read_number(address, size):
    return int.from_bytes(read(address, size), "little")


def is_ref(kind):
    return kind.code == gdb.TYPE_CODE_STRUCT and (kind.name or "").startswith("ref<")


def is_class(kind):
    kind = kind.strip_typedefs()
    while kind.code == gdb.TYPE_CODE_STRUCT and kind.name != OBJECT:
        fields = kind.fields()
        if not fields or not fields[0].is_base_class:
            return False
        kind = fields[0].type
    return kind.code == gdb.TYPE_CODE_STRUCT


def address_in(value):
    """The address that a pointer or a ref<T> holds."""
    if not is_ref(value.type):
        return int(value)
    bits = int(value["bits"])
    base = int(gdb.parse_and_eval("*(unsigned long long *) &aotc_heap_base"))
    return base + bits * WORD if bits else 0


def class_name_at(address):
    type_id = gdb.Value(read_number(address, 4)).cast(gdb.lookup_type("aotc.TypeId"))
    name = type_id.format_string()
    if not name.endswith(".class"):
        raise gdb.GdbError(f"there is no object at {address:#x}")
    return name[: -len(".class")]


def pointer_to(address):
    """A pointer whose type is that of the object."""
    name = class_name_at(address) if address else OBJECT
    return gdb.Value(address).cast(gdb.lookup_type(name).pointer())


def element_limit():
    return gdb.parameter("print elements") or 1 << 31


class StringPrinter:
    def __init__(self, address):
        self.string = pointer_to(address).dereference()

    def to_string(self):
        array = address_in(self.string["value"])
        if not array:
            return ""
        width, encoding = (2, "utf-16-le") if int(self.string["coder"]) else (1, "latin-1")
        size = min(read_number(array + ARRAY_LENGTH, 4), (element_limit() + 1) * width)
        return read(array + ARRAY_DATA, size).decode(encoding, "replace") if size else ""

    def display_hint(self):
        return "string"


class ArrayPrinter:
    def __init__(self, address, name):
        self.address, self.name = address, name
        self.length = read_number(address + ARRAY_LENGTH, 4)

    def to_string(self):
        return self.name.replace("[]", f"[{self.length}]", 1)

    def data(self):
        element = gdb.lookup_type(self.name)["data"].type.target()
        return gdb.Value(self.address + ARRAY_DATA).cast(element.pointer())

    def element(self, index):
        if not 0 <= index < self.length:
            raise gdb.GdbError(f"index {index} is out of bounds for length {self.length}")
        return self.data()[index]

    def children(self):
        data = self.data()
        return ((f"[{index}]", data[index]) for index in range(self.length))

    def display_hint(self):
        return "array"


class PlainPrinter:
    def __init__(self, shown):
        self.shown = shown

    def to_string(self):
        return self.shown


class FieldsPrinter:
    """An object's fields in one list, from those of its topmost class down."""

    def __init__(self, address, name):
        self.object, self.name = pointer_to(address).dereference(), name

    def to_string(self):
        return self.name

    def children(self):
        return self.fields_of(self.object.type)

    def fields_of(self, kind):
        for field in kind.fields() if kind.name != OBJECT else ():
            if field.is_base_class:
                yield from self.fields_of(field.type)
            elif hasattr(field, "bitpos"):
                yield field.name, self.object.cast(kind)[field.name]
            elif gdb.parameter("print static-members"):
                yield f"static {field.name}", self.object.cast(kind)[field.name]


def object_printer(address, is_opened):
    if not address:
        return PlainPrinter("null")
    name = class_name_at(address)
    if name == "java.lang.String":
        return StringPrinter(address)
    if name.endswith("[]"):
        return ArrayPrinter(address, name)
    return FieldsPrinter(address, name) if is_opened else PlainPrinter(f"{name}@{address:#x}")


def find_printer(value):
    kind = value.type.strip_typedefs()
    try:
        if kind.code == gdb.TYPE_CODE_INT and kind.name == "byte":
            return PlainPrinter(str(int(value)))
        if is_ref(kind) or (kind.code == gdb.TYPE_CODE_PTR and is_class(kind.target())):
            return object_printer(address_in(value), False)
        if is_class(kind) and value.address is not None:
            return object_printer(int(value.address), True)
    except (gdb.error, gdb.GdbError):
        pass  # Not an object yet, as in a prologue. gdb shows the bits.
    return None


class Follow(gdb.xmethod.XMethodWorker):
    """Gives a ref<T> the operators -> and *, and gives it and an array the operator []."""

    def __init__(self, operator):
        self.operator = operator

    def get_arg_types(self):
        return gdb.lookup_type("long") if self.operator == "operator[]" else None

    def __call__(self, this, *indices):
        holder = this.dereference()
        address = address_in(holder) if is_ref(holder.type) else int(this)
        if not address:
            raise gdb.GdbError("the reference is null")
        if self.operator == "operator->":
            return pointer_to(address)
        if self.operator == "operator*":
            return pointer_to(address).dereference()
        return ArrayPrinter(address, class_name_at(address)).element(int(indices[0]))


class Operators(gdb.xmethod.XMethodMatcher):
    def __init__(self):
        super().__init__("aotc")

    def match(self, kind, method):
        if method == "operator[]" and (kind.name or "").endswith(("[]", "[]>")):
            return Follow(method)
        return Follow(method) if is_ref(kind) and method in ("operator->", "operator*") else None


class JavaFunction(gdb.Function):
    """$java(X): the object that X refers to or is the address of, as a pointer to its own class."""

    def __init__(self):
        super().__init__("java")

    def invoke(self, value):
        return pointer_to(address_in(value))


gdb.pretty_printers.append(find_printer)
gdb.xmethod.register_xmethod_matcher(None, Operators(), replace=True)
JavaFunction()
