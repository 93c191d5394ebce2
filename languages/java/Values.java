package gridwit;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Turns JSON into the types that a method declares, and what it returns back into JSON. */
final class Values {
    private final String text;
    private int at;

    private Values(String text) {
        this.text = text;
    }

    /** Into lists, strings, longs and booleans. The text is gridwit's own, so it is sound. */
    static Object parse(String text) {
        return new Values(text).next();
    }

    private Object next() {
        while (text.charAt(at) == ' ' || text.charAt(at) == ',') at++;
        if (text.charAt(at) == '[') return nextList();
        if (text.charAt(at) == '"') return nextString();
        int start = at;
        while (text.charAt(at) != ',' && text.charAt(at) != ']') at++;
        String word = text.substring(start, at);
        if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
        return Long.valueOf(word);
    }

    private List<Object> nextList() {
        List<Object> items = new ArrayList<>();
        at++;
        while (text.charAt(at) != ']') items.add(next());
        at++;
        return items;
    }

    private String nextString() {
        StringBuilder string = new StringBuilder();
        for (at++; text.charAt(at) != '"'; at++) {
            if (text.charAt(at) == '\\') at++;
            string.append(text.charAt(at));
        }
        at++;
        return string.toString();
    }

    /** Throws a ClassCastException if the value is not of that shape. */
    static Object convert(Object value, Type type) {
        Class<?> raw = rawClass(type);
        if (raw.isArray()) return toArray((List<?>) value, type);
        if (raw.isAssignableFrom(ArrayList.class) && raw != Object.class) return toList((List<?>) value, type);
        if (raw == int.class || raw == Integer.class) return ((Long) value).intValue();
        if (raw == long.class || raw == Long.class) return ((Long) value).longValue();
        if (raw == double.class || raw == Double.class) return ((Long) value).doubleValue();
        if (raw == boolean.class || raw == Boolean.class) return Boolean.class.cast(value);
        if (raw == char.class || raw == Character.class) return ((String) value).charAt(0);
        return raw.cast(value);
    }

    private static Class<?> rawClass(Type type) {
        if (type instanceof ParameterizedType) return rawClass(((ParameterizedType) type).getRawType());
        if (type instanceof GenericArrayType)
            return Array.newInstance(rawClass(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
        return type instanceof Class ? (Class<?>) type : Object.class;
    }

    private static Object toArray(List<?> items, Type type) {
        Class<?> rawItem = rawClass(type).getComponentType();
        Type item = type instanceof GenericArrayType ? ((GenericArrayType) type).getGenericComponentType() : rawItem;
        Object array = Array.newInstance(rawItem, items.size());
        for (int i = 0; i < items.size(); i++) Array.set(array, i, convert(items.get(i), item));
        return array;
    }

    private static List<Object> toList(List<?> items, Type type) {
        Type item = type instanceof ParameterizedType ? ((ParameterizedType) type).getActualTypeArguments()[0] : Object.class;
        List<Object> list = new ArrayList<>();
        for (Object value : items) list.add(convert(value, item));
        return list;
    }

    static String toJson(Object value) {
        if (value instanceof CharSequence || value instanceof Character) return quote(value.toString());
        if (value instanceof Double && (Double) value == Math.rint((Double) value))
            return Long.toString(((Double) value).longValue());
        boolean isArray = value != null && value.getClass().isArray();
        if (!isArray && !(value instanceof Iterable)) return String.valueOf(value);

        StringJoiner items = new StringJoiner(",", "[", "]");
        if (isArray) {
            for (int i = 0; i < Array.getLength(value); i++) items.add(toJson(Array.get(value, i)));
        } else {
            for (Object item : (Iterable<?>) value) items.add(toJson(item));
        }
        return items.toString();
    }

    private static String quote(String text) {
        String escaped = text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
        return '"' + escaped + '"';
    }
}
