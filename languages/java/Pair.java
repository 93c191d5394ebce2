package javafx.util;

import java.util.AbstractMap;

/** Stands in for JavaFX's class, which LeetCode imports and a plain JDK lacks. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }

    /** An entry's own hash is the key's xor the value's, which is 0 all along a grid's diagonal. */
    @Override
    public int hashCode() {
        return java.util.Objects.hash(getKey(), getValue());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pair && super.equals(other);
    }
}
