#include <imgui.h>

extern "C" void find_last_widget(float box[4]);

void find_last_widget(float box[4]) {
    box[0] = ImGui::GetItemRectMin().x;
    box[1] = ImGui::GetItemRectMin().y;
    box[2] = ImGui::GetItemRectMax().x;
    box[3] = ImGui::GetItemRectMax().y;
}
