package aotc.reflect;

import aotc.substitute.Alias;
import aotc.substitute.Inject;
import aotc.substitute.TargetClass;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;

@TargetClass(RecordComponent.class)
final class Target_RecordComponent {
    @Alias private Class<?> clazz, type;
    @Alias private String name, signature;
    @Alias private Method accessor;
    @Alias private byte[] annotations, typeAnnotations;

    @Inject
    Target_RecordComponent(Class<?> owner, MemberData component) {
        clazz = owner;
        type = component.type;
        name = component.name;
        signature = component.signature;
        annotations = Attributes.get(component.attributes, Attributes.ANNOTATIONS);
        typeAnnotations = Attributes.get(component.attributes, Attributes.TYPE_ANNOTATIONS);
        accessor = Target_Class.of(owner).declaredMethodOrNull(name, null);
    }
}
