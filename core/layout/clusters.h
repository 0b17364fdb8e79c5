#pragma once

#include <string_view>
#include <utility>
#include <vector>

namespace ampscope {

/// The children that names alone give one level of the hierarchy.
struct Siblings {
    std::vector<std::string_view> labels;
    std::vector<std::pair<std::size_t, std::size_t>> edges;
};

/// A coarser division of siblings. A cluster of one stands for that sibling itself.
struct Clusters {
    std::vector<std::vector<std::size_t>> members;
    std::size_t sharedLength = 0; ///< Of the start that all the labels have in common, up to an underscore.
};

/// Joins connected siblings whose labels begin with the same word, as `conv2_block1_conv` and
/// `conv2_block1_bn` do: Keras has no deeper scopes.
Clusters clusterByPrefix(const Siblings& siblings);

/// Cuts a long level into runs that follow the flow of data, at the places where the fewest edges cross.
Clusters clusterIntoSections(const Siblings& siblings);

} // namespace ampscope
