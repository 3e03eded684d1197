require "set"

Point = Struct.new(:x, :y) do
  def distance
    Math.hypot(x, y)
  end
end

points = (1..200).map { |i| Point.new(i % 7, i % 5) }
puts points.to_set.size, points.sum(&:distance).round(3)
puts "the quick brown fox".gsub(/\b\w/, &:upcase)
puts java.util.TreeMap.new({ "b" => 2, "a" => 1 }).first_key
