<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.20/00 [398336]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="AnalysisType" value="Regression"/>
  </GeneralInfo>
  <Options>
    <Option name="NTrees" modified="Yes">2</Option>
    <Option name="BoostType" modified="Yes">Grad</Option>
    <Option name="UseYesNoLeaf" modified="Yes">False</Option>
  </Options>
  <Variables NVar="28">
    <Variable VarIndex="0" Expression="image_log_size" Label="image_log_size" Title="image_log_size" Unit="" Internal="image_log_size" Type="F" Min="1.47802508" Max="4.70536137"/>
    <Variable VarIndex="1" Expression="image_width_deg" Label="image_width_deg" Title="image_width_deg" Unit="" Internal="image_width_deg" Type="F" Min="0.0228215549" Max="0.244808301"/>
    <Variable VarIndex="2" Expression="image_length_deg" Label="image_length_deg" Title="image_length_deg" Unit="" Internal="image_length_deg" Type="F" Min="0.0675007179" Max="0.730920792"/>
    <Variable VarIndex="3" Expression="image_density" Label="image_density" Title="image_density" Unit="" Internal="image_density" Type="F" Min="3.43341589" Max="5.6037879"/>
    <Variable VarIndex="4" Expression="image_leakage" Label="image_leakage" Title="image_leakage" Unit="" Internal="image_leakage" Type="F" Min="0" Max="0.669135809"/>
    <Variable VarIndex="5" Expression="image_tail" Label="image_tail" Title="image_tail" Unit="" Internal="image_tail" Type="F" Min="-1.67510855" Max="1.08126938"/>
    <Variable VarIndex="6" Expression="image_skew" Label="image_skew" Title="image_skew" Unit="" Internal="image_skew" Type="F" Min="-0.850000024" Max="0.554064333"/>
    <Variable VarIndex="7" Expression="image_flare" Label="image_flare" Title="image_flare" Unit="" Internal="image_flare" Type="F" Min="-0.666500807" Max="0.421592385"/>
    <Variable VarIndex="8" Expression="image_peak" Label="image_peak" Title="image_peak" Unit="" Internal="image_peak" Type="F" Min="-0.197333083" Max="0.618303299"/>
    <Variable VarIndex="9" Expression="image_fit_gain" Label="image_fit_gain" Title="image_fit_gain" Unit="" Internal="image_fit_gain" Type="F" Min="-0.384928912" Max="0.560070813"/>
    <Variable VarIndex="10" Expression="image_seen_gain" Label="image_seen_gain" Title="image_seen_gain" Unit="" Internal="image_seen_gain" Type="F" Min="-0.00912603457" Max="0.531020641"/>
    <Variable VarIndex="11" Expression="image_fit_width_deg" Label="image_fit_width_deg" Title="image_fit_width_deg" Unit="" Internal="image_fit_width_deg" Type="F" Min="0.0385951176" Max="0.163514093"/>
    <Variable VarIndex="12" Expression="image_fit_length_deg" Label="image_fit_length_deg" Title="image_fit_length_deg" Unit="" Internal="image_fit_length_deg" Type="F" Min="0.061784897" Max="0.658064544"/>
    <Variable VarIndex="13" Expression="image_fit_misfit" Label="image_fit_misfit" Title="image_fit_misfit" Unit="" Internal="image_fit_misfit" Type="F" Min="0.0342201553" Max="10.432559"/>
    <Variable VarIndex="14" Expression="image_along" Label="image_along" Title="image_along" Unit="" Internal="image_along" Type="F" Min="-1.93085313" Max="2.78973103"/>
    <Variable VarIndex="15" Expression="image_overshoot" Label="image_overshoot" Title="image_overshoot" Unit="" Internal="image_overshoot" Type="F" Min="-3.50777769" Max="0.938527584"/>
    <Variable VarIndex="16" Expression="abs(image_miss)" Label="abs(image_miss)" Title="abs(image_miss)" Unit="" Internal="abs_image_miss_" Type="F" Min="0" Max="1.11783051"/>
    <Variable VarIndex="17" Expression="image_reach_m" Label="image_reach_m" Title="image_reach_m" Unit="" Internal="image_reach_m" Type="F" Min="0" Max="413.537842"/>
    <Variable VarIndex="18" Expression="image_depth" Label="image_depth" Title="image_depth" Unit="" Internal="image_depth" Type="F" Min="0" Max="0.022048736"/>
    <Variable VarIndex="19" Expression="depth" Label="depth" Title="depth" Unit="" Internal="depth" Type="F" Min="0" Max="0.0129593611"/>
    <Variable VarIndex="20" Expression="parallax" Label="parallax" Title="parallax" Unit="" Internal="parallax" Type="F" Min="0" Max="0.0119367186"/>
    <Variable VarIndex="21" Expression="mean_overshoot" Label="mean_overshoot" Title="mean_overshoot" Unit="" Internal="mean_overshoot" Type="F" Min="-0.643248498" Max="0.661444962"/>
    <Variable VarIndex="22" Expression="n_images" Label="n_images" Title="n_images" Unit="" Internal="n_images" Type="F" Min="1" Max="4"/>
    <Variable VarIndex="23" Expression="spread_deg" Label="spread_deg" Title="spread_deg" Unit="" Internal="spread_deg" Type="F" Min="0.0101951165" Max="0.658705056"/>
    <Variable VarIndex="24" Expression="opening" Label="opening" Title="opening" Unit="" Internal="opening" Type="F" Min="0" Max="0.249455988"/>
    <Variable VarIndex="25" Expression="log_energy-image_log_light" Label="log_energy-image_log_light" Title="log_energy-image_log_light" Unit="" Internal="log_energy___image_log_light" Type="F" Min="-2.8802774" Max="-1.05177891"/>
    <Variable VarIndex="26" Expression="image_yield+image_log_light-log_energy" Label="image_yield+image_log_light-log_energy" Title="image_yield+image_log_light-log_energy" Unit="" Internal="image_yield___image_log_light___log_energy" Type="F" Min="-0.701542377" Max="0.37412864"/>
    <Variable VarIndex="27" Expression="log_energy" Label="log_energy" Title="log_energy" Unit="" Internal="log_energy" Type="F" Min="-0.96307981" Max="1.74561071"/>
  </Variables>
  <Spectators NSpec="0"/>
  <Classes NClass="1">
    <Class Name="Regression" Index="0"/>
  </Classes>
  <Targets NTrgt="1">
    <Target TargetIndex="0" Expression="gain" Label="gain" Title="gain" Unit="" Internal="gain" Type="F" Min="0" Max="0"/>
  </Targets>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="2" AnalysisType="1">
    <BinaryTree type="DecisionTree" boostWeight="0" itree="0">
<Node pos="s" depth="0" IVar="20" Cut="0.0054909382" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="4" Cut="0.0872254893" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="12" Cut="0.252199233" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.0258488618" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.24890767" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="11" Cut="0.131375685" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.264240503" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.844536483" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="20" Cut="0.00741699338" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="21" Cut="0.0648666248" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.0382134579" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.120152369" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="21" Cut="0.120294258" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.317825586" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.0808023661" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="1">
<Node pos="s" depth="0" IVar="23" Cut="0.101017877" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="19" Cut="0.00565415015" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="-1" Cut="0" res="0.725242078" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="2" IVar="19" Cut="0.00940248743" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.0253472514" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.24127692" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="1" Cut="0.080474861" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="11" Cut="0.067455709" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.0972434953" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.215374574" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="10" Cut="0.118152022" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.341022432" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.81670922" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
